import { friends } from "./friends";
import type { Mode } from "./mode";

/** One table of a tournament's round. */
export const tournament: Mode = {
  ...friends,
  hasHost: false,
  invites: false,
  inContest: true,
  title: "home.tournament",
};
