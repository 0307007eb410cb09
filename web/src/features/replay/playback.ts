import { useEffect, useState } from "preact/hooks";
import { fragment, path, rename } from "../../router";
import type { Reel } from "./reel";

const STEP_MS = 1100;
const ADDRESS_MS = 400;

export interface Playback {
  step: number;
  playing: boolean;
  /** Stops autoplay. */
  seek: (step: number) => void;
  toggle: () => void;
  /** Goes on by one move, and keeps playing. */
  advance: () => void;
}

/** Where the replay stands. The address follows it, so that a link or a reload opens at the same move. */
export function usePlayback(reel: Reel): Playback {
  const within = (step: number) => Math.max(0, Math.min(reel.last, step));
  const linked = () => within(Number.parseInt(fragment(), 10) || 0);
  const [step, setStep] = useState(linked);
  const [wanted, setWanted] = useState(false);
  const playing = wanted && step < reel.last;

  function seek(to: number) {
    setWanted(false);
    setStep(within(to));
  }

  function toggle() {
    if (step === reel.last) setStep(0);
    setWanted(!playing);
  }

  useEffect(() => {
    // Not at once: Safari refuses a page that changes its address too often.
    const address = path.peek() + (step > 0 ? `#${step}` : "");
    const timer = setTimeout(() => rename(address), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step]);

  useEffect(() => {
    const follow = () => seek(linked());
    function press(event: KeyboardEvent) {
      const busy = (event.target as Element).closest("input, select, dialog");
      const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (busy || !change || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      setWanted(false);
      setStep((from) => within(from + change));
    }
    addEventListener("keydown", press);
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("hashchange", follow);
    };
  }, []);

  return { step, playing, seek, toggle, advance: () => setStep(within(step + 1)) };
}

/** While it plays, each move follows a moment after the last has been shown. */
export function useAutoplay({ step, playing, advance }: Playback, isShown: boolean): void {
  useEffect(() => {
    if (!playing || !isShown) return;
    const timer = setTimeout(advance, STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, isShown]);
}
