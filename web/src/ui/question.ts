import { useMemo } from "preact/hooks";
import { useKeyedState, useSecondsUntil } from "./hooks";
import { DOUBLE_TAP_MS, pressBegan, refuse, runBegan } from "./taps";

/** The props of an element whose controls answer one question. */
export interface Guard {
  "aria-disabled"?: true;
  onClickCapture?: (event: MouseEvent) => void;
  onKeyDownCapture?: (event: KeyboardEvent) => void;
}

/**
 * A press answers a question only if it began after the question had been on the screen for `patienceMs`. Any
 * earlier one was meant for what was there before, and so is the rest of its run: the wait starts again.
 * There is a new question whenever `about` changes. People drum on one that is `urgent`, so there a run that began
 * under it loses no more than a double tap.
 */
export function useQuestion(about: unknown, patienceMs = DOUBLE_TAP_MS, urgent = false): Guard {
  const [askedAt, seenAt] = useMemo(() => [performance.now(), performance.now() + patienceMs], [about]);
  const [quietAt, setQuietAt] = useKeyedState(about, 0);
  const opensAt = Math.max(seenAt, quietAt);
  const waiting = useSecondsUntil(opensAt) > 0;

  function turnAway(event: Event) {
    if (pressBegan() >= opensAt) return;
    refuse(event);
    const latest = urgent && runBegan() >= askedAt ? seenAt : Infinity;
    setQuietAt(Math.min(performance.now(), latest) + DOUBLE_TAP_MS);
  }

  return {
    "aria-disabled": waiting || undefined,
    onClickCapture: turnAway,
    // The rest of a sentence, whose field the game took away, has spaces that would press a button.
    onKeyDownCapture: (event) => event.key.length === 1 && !isField(event.target) && turnAway(event),
  };
}

function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement;
}
