import { friends } from "./friends";
import type { Mode } from "./mode";

/** The guided first game. To its table it is practice. */
export const lesson: Mode = {
  ...friends,
  ownSeat: false,
  coached: true,
  invites: false,
  changesPace: false,
  history: "lesson",
  wayBack: "resume.lesson",
};
