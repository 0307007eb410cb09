import { useEffect } from "preact/hooks";
import { buzz, sound } from "../../device/feedback";
import type { View } from "../../types";
import { t } from "../../words";
import { awaitedSeat } from "./turn";

/** Calls a player whom the game is waiting for: in the tab's title, and aloud for a question that comes out of turn. */
export function useAttention(view: View): void {
  const awaited = view.seat !== null && awaitedSeat(view) === view.seat;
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
