/** How far this device has got with the ladder and the puzzles. */
import type { TableView } from "../types";
import { playedGames } from "./games";
import { kept, type PuzzleResult } from "./store";

export const climbed = kept.ladder;
export const puzzles = kept.puzzles;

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
export function rememberProgress({ rung, puzzle, game, players }: TableView): void {
  if (!players[0].won || players[0].abandoned) return;
  if (puzzle) updatePuzzle(puzzle, { solved: true });
  if (!rung || !playedGames.value.some(({ id }) => id === game)) return;
  const before = climbed.value[rung.id];
  if (!before || (rung.met && !before.met))
    climbed.value = { ...climbed.value, [rung.id]: { met: rung.met } };
}
