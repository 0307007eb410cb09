import type { ModeName } from "../types";
import { friends } from "./friends";
import { ladder } from "./ladder";
import { lesson } from "./lesson";
import type { Mode } from "./mode";
import { passAndPlay } from "./passAndPlay";
import { practice } from "./practice";
import { puzzle } from "./puzzle";
import { quickMatch } from "./quickMatch";
import { sharing } from "./sharing";
import { tournament } from "./tournament";

export type { Mode };
/** How a device sits at a table. */
export type Seated = "online" | "shared" | "sharing" | "guide";

const OF_TABLE: Record<ModeName, Mode> = { friends, quick: quickMatch, tournament, practice, ladder, puzzle };
const OF_DEVICE: Partial<Record<Seated, Mode>> = { shared: passAndPlay, sharing, guide: lesson };

/** A table says what its mode is, but only the device knows how it sits there. */
export function modeOf(ofTable: ModeName = "friends", seated: Seated = "online"): Mode {
  return OF_DEVICE[seated] ?? OF_TABLE[ofTable];
}
