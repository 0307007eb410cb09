/** All that a device keeps, as one file. Unlike a progress file, it holds seats, and the static site's games. */
import { type Check, count, flag, keyed, like, list, maybe, number, shape, text } from "../../device/checks";
import { stored } from "../../device/stored";
import { site } from "../../site";
import { addProgress, GAME_FIELDS, PARTS, type Progress } from "../../solo/progress/archive";
import { addMissing, type Contents, databaseOf, readEverything } from "../../worker/shelf";

const FORMAT = "gatitos-device-1";

const PROGRESS = {
  ...PARTS,
  games: list(shape({ ...GAME_FIELDS, code: text, result: like(/^(playing|won|lost|left|over)$/) })),
};
/** Each is added to the device's own, entry by entry. */
const SEATS = {
  seats: keyed(text, shape({ tokens: list(text), mode: text, rivals: maybe(list(text)) })),
  tournaments: keyed(text, shape({ token: text, seen: number })),
};
/** Each is taken only by a device that has none of its own. */
const OTHERS = {
  offers: list(shape({ token: text, commitment: text, entropy: text })),
  profile: shape({ name: text, avatar: count }),
  language: like(/^(en|es)$/),
  theme: like(/^(auto|light|dark)$/),
  speed: like(/^(slow|normal|fast|instant)$/),
  muted: flag,
  chatty: flag,
  met: list(text),
  quick: shape({ bots: count, level: text, edition: text, expansions: maybe(list(text)) }),
  hosting: shape({}),
};
const CHECKS: Record<string, Check> = { ...PROGRESS, ...SEATS, ...OTHERS };
const slots = Object.fromEntries(Object.keys(CHECKS).map((name) => [name, stored<unknown>(name, undefined)]));

export interface Transfer {
  format: string;
  stored: Partial<Progress> & Record<string, unknown>;
  shelf: Contents;
}

const isTransfer = shape({
  format: (format) => format === FORMAT,
  stored: shape(Object.fromEntries(Object.entries(CHECKS).map(([name, check]) => [name, maybe(check)]))),
  shelf: keyed(text, shape({ text, version: count })),
});

function current(name: string): unknown {
  slots[name].refresh();
  return slots[name].value;
}

export function hasPlayed(): boolean {
  return Object.keys({ ...PROGRESS, ...SEATS }).some((name) => Object.keys(current(name) ?? {}).length > 0);
}

export async function exportDevice(): Promise<Blob> {
  const transfer: Transfer = {
    format: FORMAT,
    stored: Object.fromEntries(Object.keys(slots).map((name) => [name, current(name)])),
    shelf: site ? await readEverything(databaseOf(site.scope)) : {},
  };
  return new Blob([JSON.stringify(transfer)], { type: "application/json" });
}

/** Null unless all of the file is sound. */
export async function readTransfer(file: Blob): Promise<Transfer | null> {
  const found: unknown = await new Response(file).json().catch(() => null);
  return isTransfer(found) ? (found as Transfer) : null;
}

/** The games go first, or a seat would lead to no table and be dropped. The page must be loaded again after. */
export async function importDevice({ stored: brought, shelf }: Transfer): Promise<void> {
  if (site) await addMissing(databaseOf(site.scope), shelf);
  addProgress({ ladder: {}, puzzles: {}, games: [], ...brought });
  for (const name of Object.keys(SEATS)) {
    slots[name].value = { ...(brought[name] as object), ...(current(name) as object) };
  }
  for (const name of Object.keys(OTHERS)) {
    if (name in brought && current(name) === undefined) slots[name].value = brought[name];
  }
}
