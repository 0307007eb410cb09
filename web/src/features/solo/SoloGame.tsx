import type { AtTable } from "../../client/session";
import { Game } from "../play/Game";
import { RungGame } from "./ladder/RungGame";
import { PuzzleGame } from "./puzzle/PuzzleGame";
import { Talk } from "./rivals/Talk";

/** A puzzle or a rung. A spectator sees it as any other game. */
export function SoloGame({ session, table }: AtTable) {
  if (table.you === 0 && table.puzzle)
    return <PuzzleGame session={session} table={table} day={table.puzzle} />;
  if (table.you === 0 && table.rung) return <RungGame session={session} table={table} result={table.rung} />;
  return <Game session={session} strip={<Talk table={table} />} />;
}
