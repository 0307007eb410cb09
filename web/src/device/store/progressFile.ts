/** All of a device's progress as one file. It holds no seat's token and no table's code. */
import * as v from "valibot";
import { kept } from ".";
import { mergedProgress } from "./history";
import { type PlayedGame, type Progress, preferences, progress } from "./shapes";

const FORMAT = "gatitos-progress";
const VERSION = 1;
const MOST_BYTES = 10_000_000;

const heading = v.looseObject({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const finishedGames = v.pipe(
  progress.games,
  v.everyItem(({ result }) => result !== "playing"),
);
const contents = v.object({
  version: v.literal(VERSION),
  ...progress,
  games: finishedGames,
  profile: v.optional(preferences.profile),
});

/** `problem` is worded under `archive.PROBLEM`. */
export class UnfitFile extends Error {
  constructor(
    readonly problem: "foreign" | "unreadable" | "newer" | "damaged",
    readonly part = "",
  ) {
    super(problem);
  }
}

function withoutTable(game: PlayedGame): PlayedGame {
  return { ...game, code: "", running: false };
}

function ownProgress(): Progress {
  return {
    ladder: kept.ladder.value,
    puzzles: kept.puzzles.value,
    games: kept.games.value,
    decks: kept.decks.value,
  };
}

export function exportProgress(): Blob {
  const own = ownProgress();
  const games = own.games.filter(({ result, kind }) => result !== "playing" && kind !== "opened");
  const file = {
    format: FORMAT,
    version: VERSION,
    ...own,
    games: games.map(withoutTable),
    profile: kept.profile.value,
  };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/** Unlike `Blob.text`, a FileReader heeds a byte order mark, and so reads UTF-16 too. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function read(file: Blob): Promise<v.InferOutput<typeof contents>> {
  if (file.size > MOST_BYTES) throw new UnfitFile("foreign");
  const found: unknown = await textOf(file)
    .then(JSON.parse)
    .catch(() => {
      throw new UnfitFile("unreadable");
    });
  if (!v.is(heading, found)) throw new UnfitFile("foreign");
  if (typeof found.version === "number" && found.version > VERSION) throw new UnfitFile("newer");
  const checked = v.safeParse(contents, found, { abortEarly: true });
  if (!checked.success) throw new UnfitFile("damaged", String(checked.issues[0].path?.[0].key));
  return checked.output;
}

export function addProgress(more: Progress): void {
  const all = mergedProgress(ownProgress(), more);
  kept.ladder.value = all.ladder;
  kept.puzzles.value = all.puzzles;
  kept.games.value = all.games;
  kept.decks.value = all.decks;
}

/** Adds a file to what the device has. Nothing changes unless all of the file is sound. */
export async function importProgress(
  file: Blob,
): Promise<Record<"rungs" | "puzzles" | "games" | "decks", number>> {
  const brought = await read(file);
  addProgress({ ...brought, games: brought.games.map(withoutTable) });
  if (brought.profile && !kept.profile.value.name.trim()) kept.profile.value = brought.profile;
  return {
    rungs: Object.keys(brought.ladder).length,
    puzzles: Object.values(brought.puzzles).filter(({ solved }) => solved).length,
    games: brought.games.length,
    decks: brought.decks.length,
  };
}
