/** How what an earlier page kept becomes what this one keeps. A step may be run twice, since tabs can race. */
import type { Edition, Expansion } from "../../types";
import { mergedDecks } from "./decks";
import type { Held, Kept } from "./shapes";

/** As the first version kept them. It stored no version. */
interface First extends Omit<Kept, "quick" | "seats"> {
  quick: Partial<Kept["quick"]> & { edition?: Edition; expansions?: Expansion[]; imploding?: boolean };
  seats: Record<string, Held & { company?: boolean }>;
}

function fromFirst({ seats, games = [] }: Partial<First>): Partial<Kept> {
  const changes: Partial<Kept> = {};
  if (seats) {
    changes.seats = {};
    for (const [code, { company, ...held }] of Object.entries(seats)) {
      const game = games.find(({ id }) => id === held.game);
      const solo = held.solo && (/^\d/.test(held.solo) ? "puzzle" : "ladder");
      const tableMode = solo || (game?.kind ? "practice" : "friends");
      changes.seats[code] = { withOthers: company, since: game?.date, tableMode, ...held };
    }
  }
  return changes;
}

function withDecks({ quick, hosting, decks = [] }: Partial<First>): Partial<Kept> {
  const changes: Partial<Kept> = {};
  if (quick) {
    const {
      bots = 2,
      level = "normal",
      edition,
      imploding,
      expansions = imploding ? ["imploding"] : [],
    } = quick;
    changes.quick = { bots, level, rules: quick.rules ?? { edition, expansions } };
  }
  // A host's house deck was remembered only until they chose another.
  const house = hosting?.rules;
  if (house && (Object.keys(house.cards ?? {}).length > 0 || house.deal != null))
    changes.decks = mergedDecks(decks, [house]);
  return changes;
}

const STEPS = [fromFirst, withDecks];

export const VERSION = STEPS.length + 1;
/** All that any step reads. */
export const MIGRATED = ["quick", "seats", "games", "hosting", "decks"] as const;

/** What must be written to bring these up from that version. */
export function migrate(kept: object, version: number): Partial<Kept> {
  let changes: Partial<Kept> = {};
  for (const step of STEPS.slice(version - 1)) changes = { ...changes, ...step({ ...kept, ...changes }) };
  return changes;
}
