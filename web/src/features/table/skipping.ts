/** Skipping ahead, and keeping a run of such presses from answering the question that it brings. */
import { useLayoutEffect } from "preact/hooks";
import type { Beat } from "../../stage/beats";
import { pressBegan, refuse } from "../../ui/taps";

/** The second half of a double tap isn't a wish to miss the beat that the first began. */
const EARLIEST_MS = 300;
/** A press this soon after one on a beat, and this near it, is more of the same. */
const RUN_MS = 900;
const RUN_PX = 48;
const KEYS = ["Enter", " ", "Escape"];
const BY_KEY = { x: -1000, y: -1000 };

let playing: { opensAt: number; skip: () => void } | null = null;
let run: { x: number; y: number; at: number } | null = null;
let isLeftOver = false;

function hasOwnUse({ target }: Event): boolean {
  const element = target as Element;
  return Boolean(element.closest("dialog, input, a, button")) && !element.closest(".moment");
}

function notePress(event: Event, { x, y }: { x: number; y: number }): void {
  const at = performance.now();
  const goesOn = run !== null && at - run.at < RUN_MS && Math.hypot(x - run.x, y - run.y) < RUN_PX;
  const isOnBeat = playing !== null && !hasOwnUse(event);
  isLeftOver = goesOn && !isOnBeat;
  run = isOnBeat || goesOn ? { x, y, at } : null;
}

function skipAhead(event: Event): void {
  if (playing && !hasOwnUse(event) && pressBegan() >= playing.opensAt) playing.skip();
}

function onClick(event: MouseEvent): void {
  // A window doesn't last long enough to wait for a pause.
  if (isLeftOver && (event.target as Element).closest(".table button:not([data-action=nope], dialog *)"))
    refuse(event);
  else skipAhead(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat) return;
  if (!KEYS.includes(event.key)) {
    run = null;
    isLeftOver = false;
    return;
  }
  notePress(event, BY_KEY);
  skipAhead(event);
}

const FIRST = { capture: true };
addEventListener("pointerdown", (event) => notePress(event, event), FIRST);
addEventListener("keydown", onKeyDown, FIRST);
addEventListener("click", onClick, FIRST);
// A screen reader's click has no press before it, and is never left over.
addEventListener("pointerup", forgetSoon, FIRST);
addEventListener("keyup", forgetSoon, FIRST);

function forgetSoon(): void {
  const ended = run;
  setTimeout(() => {
    if (run === ended) isLeftOver = false;
  }, EARLIEST_MS);
}

/** A tap that does nothing else, or Enter, Space or Escape, ends the beat on the screen. */
export function useSkipAhead(beat: Beat | undefined, onSkip?: () => void): void {
  useLayoutEffect(() => {
    if (!beat || !onSkip) return;
    playing = { opensAt: performance.now() + EARLIEST_MS, skip: onSkip };
    return () => {
      playing = null;
    };
  }, [beat?.kind, beat?.told]);
}
