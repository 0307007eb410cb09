import { friends } from "./friends";
import type { Mode } from "./mode";

/** Several people on one device. To its table they are friends. */
export const passAndPlay: Mode = {
  ...friends,
  ownSeat: false,
  passesDevice: true,
  invites: false,
  changesPace: false,
  wayBack: "resume.shared",
  title: "home.shared",
};
