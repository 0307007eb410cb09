/** What makes a game against bots alone quick. */

import { useEffect } from "preact/hooks";
import type { Session } from "../../client/session";
import { speed } from "../../device/preferences";
import { kept } from "../../device/store";
import type { TableView } from "../../types";
import { DOUBLE_TAP_MS } from "../../ui/taps";
import { legalMove, type Turn } from "./turn";

const skipped = kept.skipped;

export function isSolo({ players, you }: TableView): boolean {
  return you !== null && players.every((player, seat) => player.bot || player.left || seat === you);
}

/** Whether this player wants no waiting at all, and nobody else is there to mind. */
export function isHurried(table: TableView): boolean {
  return speed.value === "instant" && table.bot_seconds === 0 && isSolo(table);
}

/** Whether this player is out of a game that is worth guessing at: bots that don't wait leave no time for it. */
export function mayGuess(session: Session, table: TableView): boolean {
  const { you, view } = table;
  const rushed = isSolo(table) && (table.bot_seconds === 0 || session.mode.hasGoal);
  return session.mode.ownSeat && you !== null && !view?.alive.includes(you) && !rushed;
}

/** The last tap of a game must not start the next. */
export function afterGameMs(): number {
  return speed.value === "instant" ? DOUBLE_TAP_MS : 900;
}

export function skipToEnd(session: Session, table: TableView): Promise<unknown> {
  if (table.bot_seconds > 0) skipped.value = { code: table.code, seconds: table.bot_seconds };
  return session.change({ bot_seconds: 0 });
}

/** A ghost who skips lets every play go by, until they are brought back to a game at its own pace. */
export function useSkipping(session: Session, table: TableView, { view, seq, act }: Turn): void {
  const isSkipping = skipped.value?.code === table.code && view.phase !== "over";
  const isAlive = view.alive.includes(view.seat ?? -1);
  useEffect(() => {
    if (!isSkipping) return;
    const pass = legalMove(view, "pass");
    if (isAlive) restorePace(session, table);
    else if (pass && view.phase === "nope") act(pass);
  }, [isSkipping, isAlive, seq]);
}

export async function restorePace(session: Session, table: TableView): Promise<void> {
  if (skipped.value?.code !== table.code) return;
  if (await session.change({ bot_seconds: skipped.value.seconds })) skipped.value = null;
}
