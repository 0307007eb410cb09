import { playSound, type SoundName } from "../sound";
import { muted } from "./preferences";

export function sound(name: SoundName): void {
  if (!muted.value) playSound(name);
}

export function buzz(pattern: number[]): void {
  if (!muted.value && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Keeps the screen on where the browser allows it, which is never over plain HTTP. Returns the release. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  function request() {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
  }
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
