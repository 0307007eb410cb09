import { friends } from "./friends";
import type { Mode } from "./mode";

/** Several people on one device, at a table with others on theirs. */
export const sharing: Mode = { ...friends, ownSeat: false, passesDevice: true };
