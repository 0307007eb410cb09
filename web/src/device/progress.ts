/** How far this device has got with the ladder and the puzzles. */
import type { TableState } from "../types";
import { playedGames } from "./games";
import { stored } from "./stored";

export interface PuzzleResult {
  /** The games in which the win slipped away. Ids, so that a reload counts none twice. */
  misses: string[];
  solved: boolean;
  /** Whether the last try was begun by the puzzle's own day. */
  timely: boolean;
}

/** The rungs that have been won, by id, and whether their second goal has been met. */
export const climbed = stored<Record<string, { met: boolean }>>("ladder", {});
/** By day, as 2026-12-25. */
export const puzzles = stored<Record<string, PuzzleResult>>("puzzles", {});

export function puzzleOf(day: string): PuzzleResult {
  return puzzles.value[day] ?? { misses: [], solved: false, timely: false };
}

/** A solved puzzle's result stands, however it is played afterwards. */
export function updatePuzzle(day: string, change: Partial<PuzzleResult>): void {
  if (!puzzleOf(day).solved) puzzles.value = { ...puzzles.value, [day]: { ...puzzleOf(day), ...change } };
}

export function rememberMiss(day: string, game: string): void {
  const { misses } = puzzleOf(day);
  if (!misses.includes(game)) updatePuzzle(day, { misses: [...misses, game] });
}

/** For a table at which this device sits. A win that a bot finished is nobody's. */
export function rememberProgress({ rung, puzzle, game, players }: TableState): void {
  if (!players[0].won || players[0].abandoned) return;
  if (puzzle) updatePuzzle(puzzle, { solved: true });
  if (!rung || !playedGames.value.some(({ id }) => id === game)) return;
  const before = climbed.value[rung.id];
  if (!before || (rung.met && !before.met))
    climbed.value = { ...climbed.value, [rung.id]: { met: rung.met } };
}
