/** Learns what became of this device's tables and games. It asks without a token, which would mean "I'm here". */

import { changeGame, type PlayedGame, playedGames } from "../device/games";
import { rememberProgress } from "../device/progress";
import { forgetSeat, type Held, heldTables, rememberTable, seatsAt } from "../device/seats";
import { goneFromServer, toldByServer } from "../device/store/history";
import type { TableView } from "../types";
import { api, isRefusal } from "./api";

/** A table that is gone counts as a wrong code, and those are limited. */
const MOST_AT_A_VISIT = 20;

/** Whether a seat is worth going back to. */
export function isOpen(seats: Held): boolean {
  return seats.status === "over" ? seats.withOthers === true : true;
}

/** Null if the table is gone, and undefined if it can't be seen now. */
async function lookAt(code: string): Promise<TableView | null | undefined> {
  try {
    const table = await api("GET /tables/{code}", { at: { code }, background: true });
    rememberTable(table);
    if (seatsAt(code).solo && !table.players[0].left) rememberProgress(table);
    return table;
  } catch (failure) {
    if (!isRefusal(failure, "unknown_table")) return undefined;
    forgetSeat(code);
    return null;
  }
}

/** Asks the host after a finished game. False if it can't be reached. `mayBeGone`: it isn't still being played. */
async function learnAbout({ id }: PlayedGame, mayBeGone = true): Promise<boolean> {
  try {
    const told = await api("GET /games/{id}", { at: { id }, background: true });
    changeGame(id, (game) => toldByServer(game, told));
    return true;
  } catch (failure) {
    const isUnknown = isRefusal(failure, "unknown_game");
    if (isUnknown && mayBeGone) changeGame(id, goneFromServer);
    return isUnknown;
  }
}

/** One at a time, until the host doesn't answer. */
export async function learnAboutEach(games: PlayedGame[]): Promise<void> {
  for (const game of games) if (!(await learnAbout(game))) return;
}

async function settle(game: PlayedGame, look: typeof lookAt): Promise<void> {
  const table = game.result === "playing" || game.running ? await look(game.code) : null;
  if (table?.game !== game.id || table.status !== "playing") await learnAbout(game, table !== undefined);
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
  learnAboutEach(playedGames.value.filter(({ expires }) => expires && expires * 1000 < Date.now()));
}
