import { useEffect } from "preact/hooks";
import type { Beat } from "../../stage/beats";
import { pressBegan } from "../../ui/taps";

/** The second half of a double tap isn't a wish to miss the beat that the first began. */
const EARLIEST_MS = 300;
const KEYS = ["Enter", " ", "Escape"];

/** A tap that does nothing else, or Enter, Space or Escape, ends the beat on the screen. */
export function useSkipAhead(beat: Beat | undefined, onSkip?: () => void): void {
  useEffect(() => {
    if (!beat || !onSkip) return;
    const opensAt = performance.now() + EARLIEST_MS;
    function press(event: MouseEvent | KeyboardEvent) {
      const target = event.target as Element;
      const isKey = event instanceof KeyboardEvent;
      if (isKey && (event.repeat || !KEYS.includes(event.key))) return;
      const hasOwnUse = target.closest("dialog, input, a, button") && !target.closest(".moment");
      if (!hasOwnUse && pressBegan() >= opensAt) onSkip?.();
    }
    addEventListener("click", press);
    addEventListener("keydown", press);
    return () => {
      removeEventListener("click", press);
      removeEventListener("keydown", press);
    };
  }, [beat?.kind, beat?.told]);
}
