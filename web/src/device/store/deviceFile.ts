/** All that a device keeps, as one file. Unlike a progress file, it holds seats, and the static site's games. */
import * as v from "valibot";
import { site } from "../../site";
import { kept } from ".";
import { addMissing, databaseOf, readEverything } from "./database";
import { migrate, VERSION } from "./migrations";
import { addProgress } from "./progressFile";
import { type Kept, places, preferences, progress } from "./shapes";
import { read } from "./storage";

const FORMAT = "gatitos-device-1";

const carried = v.partial(v.object({ ...progress, ...places, ...preferences }));
const envelope = v.object({
  format: v.literal(FORMAT),
  version: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(VERSION)), 1),
  stored: v.looseObject({}),
  shelf: v.record(v.string(), v.object({ text: v.string(), version: v.number() })),
});
const transfer = v.object({ ...envelope.entries, stored: carried });

export type Transfer = v.InferOutput<typeof transfer>;

export function hasPlayed(): boolean {
  return Object.keys({ ...progress, ...places }).some((name) => Object.keys(read(name) ?? {}).length > 0);
}

export async function exportDevice(): Promise<Blob> {
  const file: Transfer = {
    format: FORMAT,
    version: VERSION,
    stored: Object.fromEntries(Object.keys(carried.entries).map((name) => [name, read(name) ?? undefined])),
    shelf: site ? await readEverything(databaseOf(site.scope)) : {},
  };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/** Null unless all of the file is sound. */
export async function readTransfer(file: Blob): Promise<Transfer | null> {
  try {
    const found = v.parse(envelope, await new Response(file).json());
    return v.parse(transfer, {
      ...found,
      stored: { ...found.stored, ...migrate(found.stored, found.version) },
    });
  } catch {
    return null;
  }
}

function takeIfUnset<Name extends keyof Kept>(name: Name, value: Kept[Name] | undefined): void {
  if (value !== undefined && read(name) === null) kept[name].value = value;
}

/** The games go first, or a seat would lead to no table and be dropped. The page must be loaded again after. */
export async function importDevice({ stored: brought, shelf }: Transfer): Promise<void> {
  if (site) await addMissing(databaseOf(site.scope), shelf);
  addProgress({ ladder: {}, puzzles: {}, games: [], ...brought, decks: brought.decks ?? [] });
  kept.seats.value = { ...brought.seats, ...kept.seats.value };
  kept.relayed.value = { ...brought.relayed, ...kept.relayed.value };
  kept.tournaments.value = { ...brought.tournaments, ...kept.tournaments.value };
  for (const name of Object.keys(preferences) as (keyof typeof preferences)[])
    takeIfUnset(name, brought[name]);
}
