import { friends } from "./friends";
import type { Mode } from "./mode";

/** A table for whoever is looking for a game. */
export const quickMatch: Mode = {
  ...friends,
  hasHost: false,
  invites: false,
  seeksPlayers: true,
  wayBack: "resume.quick",
  title: "home.quick",
};
