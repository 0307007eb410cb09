import { useEffect } from "preact/hooks";
import { buzz, sound } from "../../device/feedback";
import { hitSeat } from "../../stage/window";
import type { View } from "../../types";
import { t } from "../../words";
import { awaitedSeat } from "./turn";

/** Calls a player whom the game is waiting for: in the tab's title, and aloud for a question that comes out of turn. */
export function useAttention(view: View, hasTimedWindows: boolean, sharers: number[]): void {
  const own = view.seat === null ? sharers : [view.seat];
  const mayAnswer = hasTimedWindows && view.phase === "nope" && (view.seat === null || view.legal.length > 0);
  const awaited = own.find((seat) => seat === awaitedSeat(view) || (mayAnswer && seat === hitSeat(view)));
  const title = awaited !== undefined && t("table.your_move");
  // A covered phone has no stage of a seat's own to sound its turn.
  const askedOffTurn = awaited !== undefined && view.turn !== view.seat;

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
