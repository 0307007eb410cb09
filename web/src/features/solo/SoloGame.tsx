import type { AtTable } from "../../client/session";
import { Game } from "../play/Game";
import { RungGame } from "./ladder/RungGame";
import { PuzzleGame } from "./puzzle/PuzzleGame";
import { Talk } from "./rivals/Talk";

/** A game with characters in it: a puzzle, a rung, or any table where a host seated one. */
export function SoloGame({ session, table }: AtTable) {
  if (table.you === 0 && table.puzzle)
    return <PuzzleGame session={session} table={table} day={table.puzzle} />;
  if (table.you === 0 && table.rung) return <RungGame session={session} table={table} result={table.rung} />;
  return <Game session={session} strip={<Talk table={table} />} />;
}
