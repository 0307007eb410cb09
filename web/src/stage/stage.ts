/** Keeps apart what has arrived and what has been shown. All that is on a screen is drawn from `step`. */
import { signal } from "@preact/signals";
import { CATCH_UP_SECONDS } from "../generated/pacing";
import type { View } from "../types";
import { type Beat, beatsOf } from "./beats";
import { midway } from "./midway";

/** A game at one moment, with whatever else its screen shows. */
export interface Staged {
  view: View | null;
  suspense: number[];
}

export interface Step<T> {
  shown: T;
  /** Without one, the stage is at rest: `shown` is the newest. */
  beat?: Beat;
}

export interface Time {
  now(): number;
  /** Gives the way to call it off. */
  after(ms: number, wake: () => void): () => void;
}

export const realTime: Time = {
  now: () => performance.now(),
  after(ms, wake) {
    const timer = setTimeout(wake, ms);
    return () => clearTimeout(timer);
  },
};

/** A screen that hurries shows no more beats than this, so that none is a mere flash. */
const HURRIED_BEATS = 2;
/** These change the whole screen. More than three in a second can bring on a seizure. */
const FLASHING: Beat["kind"][] = ["kitten", "defuse", "explode", "revive"];
const MOST_FLASHES = 3;

export class Stage<T extends Staged> {
  readonly step = signal<Step<T> | null>(null);
  private newest: T | null = null;
  /** Those after the one on the screen, each with its beat. Then comes `newest`. */
  private queue: Required<Step<T>>[] = [];
  private endsAt = 0;
  private flashedAt: number[] = [];
  private cancel = () => {};

  constructor(private readonly time: Time = realTime) {}

  /** Shows it at once: after a reload or a jump, or where nobody is looking. */
  jump(next: T): void {
    this.newest = next;
    this.queue = [];
    this.advance(this.time.now());
  }

  /** Takes in news that is no move. It waits for what is being shown, which it might give away. */
  amend(next: T): void {
    this.newest = next;
    if (!this.step.peek()?.beat) this.jump(next);
  }

  /** Acts out the move that led to it. `pace` is the share of their full length that beats take. */
  act(next: T, pace: number): void {
    const before = this.newest;
    const [from, to] = [before?.view, next.view];
    if (!before || !from || !to || pace === 0) {
      this.jump(next);
      return;
    }
    const isBusy = Boolean(this.step.peek()?.beat);
    if (isBusy) this.hurry();
    this.newest = next;
    for (const beat of beatsOf(from, to, before.suspense)) {
      const shown = { ...before, view: midway(from, to.events.slice(0, beat.told)) };
      this.queue.push({ shown, beat: { ...beat, ms: beat.ms * pace } });
    }
    if (!isBusy) this.advance(this.time.now());
  }

  /** Ends the beat that is on the screen. */
  skip(): void {
    if (this.step.peek()?.beat) this.advance(this.time.now());
  }

  close(): void {
    this.cancel();
  }

  private hurry(): void {
    const now = this.time.now();
    const most = 1000 * CATCH_UP_SECONDS;
    const left = this.queue.reduce((sum, { beat }) => sum + beat.ms, this.endsAt - now);
    if (left <= most) return;
    const kept = this.queue.slice(-HURRIED_BEATS);
    const share = most / Math.min(kept.length + 1, HURRIED_BEATS);
    this.queue = kept.map((step) => ({ ...step, beat: { ...step.beat, ms: Math.min(step.beat.ms, share) } }));
    this.endAt(kept.length === HURRIED_BEATS ? now : Math.min(this.endsAt, now + share));
  }

  /** Goes on from the moment `from`, past any beat that a late timer has missed. */
  private advance(from: number): void {
    this.cancel();
    let endsAt = from;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      const now = this.time.now();
      const flashes = FLASHING.includes(next.beat.kind);
      this.flashedAt = this.flashedAt.filter((at) => now - at <= 1000);
      if (flashes && this.flashedAt.length >= MOST_FLASHES) continue;
      endsAt += next.beat.ms;
      if (endsAt <= now) continue;
      if (flashes) this.flashedAt.push(now);
      this.endAt(endsAt);
      this.step.value = next;
      return;
    }
    this.step.value = this.newest && { shown: this.newest };
  }

  private endAt(moment: number): void {
    this.cancel();
    this.endsAt = moment;
    this.cancel = this.time.after(moment - this.time.now(), () => this.advance(moment));
  }
}
