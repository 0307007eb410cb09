import { playSound, pulses, type SoundName } from "../sound";
import { muted } from "./preferences";

export function sound(name: SoundName): void {
  if (!muted.value) playSound(name);
}

export function buzz(pattern: number[]): void {
  if (!muted.value && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

const PULSE_MS = 45;

/** The sound and the vibration of a draw's beat. Gives the way to stop them. */
export function heartbeat(ms: number, suspense: number): () => void {
  const moments = pulses(ms, suspense);
  if (muted.value || moments.length === 0) return () => {};
  const silence = playSound({ ms, suspense });
  buzz(moments.flatMap(() => [PULSE_MS, (moments[1] ?? ms) - PULSE_MS]));
  return () => {
    silence?.();
    buzz([]);
  };
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Keeps the screen on where the browser allows it, which is never over plain HTTP. Returns the release. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  async function request(held?: WakeLockSentinel | null) {
    if (document.hidden || (held && !held.released)) return held ?? null;
    return (await navigator.wakeLock?.request().catch(() => null)) ?? null;
  }
  function renew() {
    lock = lock ? lock.then(request) : request();
  }
  const chances = ["visibilitychange", "click"]; // WebKit grants it only at a tap
  renew();
  for (const chance of chances) document.addEventListener(chance, renew);
  return () => {
    for (const chance of chances) document.removeEventListener(chance, renew);
    lock?.then((held) => held?.release());
  };
}
