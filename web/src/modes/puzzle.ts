import { friends } from "./friends";
import type { Mode } from "./mode";

/** The daily puzzle. */
export const puzzle: Mode = {
  ...friends,
  invites: false,
  changesPace: false,
  hasGoal: true,
  showsEveryCard: true,
  history: "none",
  wayBack: "resume.puzzle",
};
