/** The one store of what this device keeps. `shapes.ts` says what each part is. */
import { AVATAR_COUNT } from "../../art";
import { MIGRATED, migrate, VERSION } from "./migrations";
import type { Kept } from "./shapes";
import { read, type Stored, stored, write } from "./storage";

export type { Held, Kept, PlayedGame, PuzzleResult, Relayed, TournamentEntry } from "./shapes";
export { forgetful } from "./storage";

const spoken = navigator.languages.find((tag) => /^(en|es|ca|gl|eu)\b/.test(tag)) ?? "en";
const region = navigator.languages.find((tag) => /^(es-|ca|gl|eu)/.test(tag)) ?? "";
/** The Spanish that this browser would want. */
export const SPANISH = /^es-(?!ES|EA|IC|GQ|PH)/i.test(region) ? "es-419" : "es";

const AT_FIRST: Kept = {
  ladder: {},
  puzzles: {},
  games: [],
  seats: {},
  tournaments: {},
  relayed: {},
  offers: [],
  profile: { name: "", avatar: Math.floor(Math.random() * AVATAR_COUNT) },
  language: spoken.startsWith("en") ? "en" : SPANISH,
  theme: "auto",
  speed: "normal",
  muted: false,
  chatty: true,
  bigCards: false,
  aloud: "off",
  met: [],
  quick: { bots: 2, level: "characters", rules: {} },
  decks: [],
  hosting: {},
  address: "",
  owner: "",
  hushed: {},
  offered: { listing: true, quick_match: true, strangers: false },
  offeredMove: false,
  retried: null,
  skipped: null,
  draft: {},
};

const found = read<number>("version") ?? 1;
if (found < VERSION) {
  const old = Object.fromEntries(MIGRATED.map((name) => [name, read(name) ?? undefined]));
  for (const [name, value] of Object.entries(migrate(old, found))) write(name, value);
  write("version", VERSION, { warns: false });
}

/** Each part has a key of its own, so that two tabs that change different parts lose neither change. */
export const kept = Object.fromEntries(
  Object.entries(AT_FIRST).map(([name, value]) => [name, stored(name, value)]),
) as { [Name in keyof Kept]: Stored<Kept[Name]> };
