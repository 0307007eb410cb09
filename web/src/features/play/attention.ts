import { useEffect } from "preact/hooks";
import { buzz, sound } from "../../device/feedback";
import { hitSeat } from "../../stage/window";
import type { View } from "../../types";
import { t } from "../../words";
import { awaitedSeat } from "./turn";

/** Calls a player whom the game is waiting for: in the tab's title, and aloud for a question that comes out of turn. */
export function useAttention(view: View, hasTimedWindows: boolean): void {
  const isHit =
    hasTimedWindows && view.phase === "nope" && view.legal.length > 0 && hitSeat(view) === view.seat;
  const awaited = isHit || (view.seat !== null && awaitedSeat(view) === view.seat);
  const title = awaited && t("table.your_move");
  const askedOffTurn = awaited && view.turn !== view.seat;

  useEffect(() => {
    if (!title) return;
    const usual = document.title;
    document.title = title;
    return () => {
      document.title = usual;
    };
  }, [title]);

  useEffect(() => {
    if (!askedOffTurn) return;
    sound("turn");
    buzz([60]);
  }, [askedOffTurn]);
}
