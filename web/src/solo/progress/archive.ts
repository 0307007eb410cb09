/** All of a device's progress as one file. It holds no seat's token and no table's code. */
import {
  count,
  flag,
  isRecord,
  keyed,
  like,
  list,
  maybe,
  number,
  orNull,
  shape,
  text,
} from "../../device/checks";
import { type PlayedGame, playedGames } from "../../device/games";
import { climbed, type PuzzleResult, puzzles } from "../../device/progress";
import { t } from "../../words";

const FORMAT = "gatitos-progress";
const VERSION = 1;
const MOST_BYTES = 10_000_000;

interface Archive {
  format: string;
  version: number;
  ladder: typeof climbed.value;
  puzzles: typeof puzzles.value;
  games: PlayedGame[];
}

/** Its message is for the player. */
export class UnfitFile extends Error {}

const id = like(/^[a-z\d][a-z\d_]*$/);
export const GAME_FIELDS = {
  id,
  commitment: orNull(text),
  entropy: list(text),
  seat: orNull(count),
  players: list(text),
  date: number,
  result: like(/^(won|lost|left|over)$/),
  kind: maybe(like(/^(practice|lesson)$/)),
  expires: maybe(orNull(number)),
  dealtHere: maybe(flag),
  rung: maybe(id),
  against: maybe(list(id)),
  review: maybe(shape({ mistakes: count, choices: count, luck: number })),
};
export const PARTS = {
  ladder: keyed(id, shape({ met: flag })),
  puzzles: keyed(like(/^\d{4}-\d\d-\d\d$/), shape({ misses: list(text), solved: flag, timely: flag })),
  games: list(shape(GAME_FIELDS)),
};

function withoutTable(game: PlayedGame): PlayedGame {
  return { ...game, code: "", running: false };
}

export function exportProgress(): Blob {
  const games = playedGames.value.filter(({ result }) => result !== "playing").map(withoutTable);
  const archive: Archive = {
    format: FORMAT,
    version: VERSION,
    ladder: climbed.value,
    puzzles: puzzles.value,
    games,
  };
  return new Blob([JSON.stringify(archive)], { type: "application/json" });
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

async function read(file: Blob): Promise<Archive> {
  if (file.size > MOST_BYTES) throw new UnfitFile(t("archive.foreign"));
  const found: unknown = await textOf(file)
    .then(JSON.parse)
    .catch(() => {
      throw new UnfitFile(t("archive.unreadable"));
    });
  if (!isRecord(found) || found.format !== FORMAT) throw new UnfitFile(t("archive.foreign"));
  if (typeof found.version === "number" && found.version > VERSION) throw new UnfitFile(t("archive.newer"));
  if (found.version !== VERSION) throw new UnfitFile(t("archive.damaged", { part: "version" }));
  for (const [part, check] of Object.entries(PARTS)) {
    if (!check(found[part])) throw new UnfitFile(t("archive.damaged", { part }));
  }
  return found as unknown as Archive;
}

function merged<T>(own: Record<string, T>, other: Record<string, T>, both: (own: T, other: T) => T) {
  const all = new Map(Object.entries(own));
  for (const [key, entry] of Object.entries(other)) {
    const known = all.get(key);
    all.set(key, known ? both(known, entry) : entry);
  }
  return Object.fromEntries(all);
}

function bothPuzzles(own: PuzzleResult, other: PuzzleResult): PuzzleResult {
  const solved = [own, other].filter((result) => result.solved);
  const counted = solved.length > 0 ? solved : [own, other];
  const misses = [...new Set(counted.flatMap((result) => result.misses))];
  return { misses, solved: solved.length > 0, timely: counted.some((result) => result.timely) };
}

function byId(games: PlayedGame[]): Record<string, PlayedGame> {
  return Object.fromEntries(games.map((game) => [game.id, game]));
}

export type Progress = Pick<Archive, "ladder" | "puzzles" | "games">;

export function addProgress(more: Progress): void {
  climbed.value = merged(climbed.value, more.ladder, (own, other) => ({ met: own.met || other.met }));
  puzzles.value = merged(puzzles.value, more.puzzles, bothPuzzles);
  const games = merged(byId(playedGames.value), byId(more.games), (own, other) => ({ ...other, ...own }));
  playedGames.value = Object.values(games).sort((a, b) => b.date - a.date);
}

/** Adds a file to what the device has. Nothing changes unless all of the file is sound. */
export async function importProgress(file: Blob): Promise<{ rungs: number; puzzles: number; games: number }> {
  const archive = await read(file);
  addProgress({ ...archive, games: archive.games.map(withoutTable) });
  return {
    rungs: Object.keys(archive.ladder).length,
    puzzles: Object.values(archive.puzzles).filter(({ solved }) => solved).length,
    games: archive.games.length,
  };
}
