import { friends } from "./friends";
import type { Mode } from "./mode";

/** A game that plays on from a record. */
export const practice: Mode = {
  ...friends,
  history: "practice",
  wayBack: "resume.practice",
};
