/** What the dock is asking, and for how long a press may still be meant for what it asked before. */
import { useMemo, useRef } from "preact/hooks";
import type { TableView, View } from "../../types";
import { type Guard, useQuestion } from "../../ui/question";
import { DOUBLE_TAP_MS } from "../../ui/taps";
import { isAwaited } from "./turn";

const LATE_NOPE_MS = 1200;
const LATE_MOVE_MS = 900;
/** A window's clock leaves no time for a long wait, and nobody reads a play faster than the shortest. */
const WINDOW_MS = { least: 250, most: 600 };

/** The chance to cut in is one question for as long as it lasts, and so is having nothing to do. */
function questionAt({ seq, paused }: TableView, view: View): string {
  if (paused || view.phase === "over") return paused ? "paused" : "over";
  return `${view.seat} ${isAwaited(view) ? seq : view.legal.length > 0}`;
}

/** For how long presses may go on coming for this question, once it has gone. */
function lingersMs(view: View, answered: boolean): number {
  if (view.legal.length === 0) return 0;
  if (answered) return DOUBLE_TAP_MS;
  return view.phase === "nope" ? LATE_NOPE_MS : LATE_MOVE_MS;
}

function patienceFor(view: View, lateMs: number): number {
  if (view.legal.length === 0) return lateMs;
  if (view.phase === "nope") return Math.min(Math.max(lateMs, WINDOW_MS.least), WINDOW_MS.most);
  return Math.max(lateMs, DOUBLE_TAP_MS);
}

/** Gives the guard, and the way to tell it that the player has answered. */
export function useDockGuard(table: TableView, view: View): [Guard, () => void] {
  const about = questionAt(table, view);
  const last = useRef({ lingers: 0, until: 0, answered: -1 }).current;
  const lateMs = useMemo(() => {
    const now = performance.now();
    last.until = Math.max(last.until, now + last.lingers);
    return last.until - now;
  }, [about]);
  last.lingers = lingersMs(view, last.answered === table.seq);

  function noteAnswer() {
    last.answered = table.seq;
    last.lingers = lingersMs(view, true);
  }

  return [useQuestion(about, patienceFor(view, lateMs), view.phase === "nope"), noteAnswer];
}
