/** Learns what became of this device's tables and games. It asks without a token, which would mean "I'm here". */

import { forgetReplay, GONE, type PlayedGame, playedGames, resultOf, updateGame } from "../device/games";
import { rememberProgress } from "../device/progress";
import { forgetSeat, type Held, heldTables, rememberTable, seatsAt } from "../device/seats";
import type { StoredGame, TableState } from "../types";
import { api, isRefusal } from "./api";

/** A table that is gone counts as a wrong code, and those are limited. */
const MOST_AT_A_VISIT = 20;

/** Whether a seat is worth going back to. */
export function isOpen(seats: Held): boolean {
  return seats.status === "over" ? seats.company === true : true;
}

/** Null if the table is gone, and undefined if it can't be seen now. */
async function lookAt(code: string): Promise<TableState | null | undefined> {
  try {
    const table = await api<TableState>("GET", `/tables/${code}`, { background: true });
    rememberTable(table);
    if (seatsAt(code).solo && !table.players[0].left) rememberProgress(table);
    return table;
  } catch (failure) {
    if (!isRefusal(failure, "unknown_table")) return undefined;
    forgetSeat(code);
    return null;
  }
}

/** The server has the last word: a win can pass to someone who was out, and a seat can move to another device. */
function finalResult({ seat, result }: PlayedGame, seats: StoredGame["seats"]): PlayedGame["result"] {
  const own = seats?.[seat ?? -1];
  if (own?.won === undefined) return result === "playing" ? "over" : result;
  const hasLeft = own.left ?? result === "left";
  return hasLeft && result !== "lost" ? "left" : resultOf(own);
}

async function settle(game: PlayedGame, look: typeof lookAt): Promise<void> {
  const undecided = game.result === "playing";
  const table = undecided || game.running ? await look(game.code) : null;
  if (table?.game === game.id && table.status === "playing") return;
  try {
    const { expires, seats } = await api<StoredGame>("GET", `/games/${game.id}`, { background: true });
    updateGame(game.id, { expires, running: false, result: finalResult(game, seats) });
  } catch (failure) {
    if (table !== undefined && isRefusal(failure, "unknown_game")) {
      updateGame(game.id, { expires: GONE, running: false, result: undecided ? "over" : game.result });
    }
  }
}

/** Asks, one at a time, after the replays that were promised only until a date that has passed. */
async function checkOverdue(): Promise<void> {
  for (const { id } of playedGames.value.filter(({ expires }) => expires && expires * 1000 < Date.now())) {
    try {
      const { expires } = await api<StoredGame>("GET", `/games/${id}`, { background: true });
      updateGame(id, { expires });
    } catch (failure) {
      if (!isRefusal(failure, "unknown_game")) return;
      forgetReplay(id);
    }
  }
}

export function catchUp(): void {
  const looks = new Map<string, ReturnType<typeof lookAt>>();
  function look(code: string) {
    if (!looks.has(code)) looks.set(code, lookAt(code));
    return looks.get(code) as ReturnType<typeof lookAt>;
  }
  const open = heldTables().filter(([, seats]) => isOpen(seats));
  for (const [code] of open.slice(0, MOST_AT_A_VISIT)) look(code);
  const unsettled = playedGames.value.filter((game) => game.expires === undefined);
  for (const game of unsettled.slice(0, MOST_AT_A_VISIT)) settle(game, look);
  checkOverdue();
}
