import { friends } from "./friends";
import type { Mode } from "./mode";

/** A rung of the ladder. */
export const ladder: Mode = {
  ...friends,
  invites: false,
  hasGoal: true,
  wayBack: "resume.ladder",
};
