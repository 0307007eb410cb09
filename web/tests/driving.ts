/** A stage on a clock that the caller winds, and the frames of a recorded game to feed it. */
import { Reel } from "../src/features/replay/reel";
import { Stage, type Step, type Time } from "../src/stage/stage";
import type { GameEvent, Replay, View } from "../src/types";

/** As `tests/recorded_games.py` writes one. A frame is a step, and the seconds that the table leaves for it. */
export interface Recorded {
  replay: Replay;
  frames: [number, number][];
}

export interface Frame {
  view: View;
  suspense: number[];
}

const REELS_OWN = /^(deck|risks|drawn_in_secret|(hand|known)\d)$/;

/** What the socket of this seat, or of a TV, is told. */
export function framesFor({ replay, frames }: Recorded, seat: number | null): Frame[] {
  const reel = new Reel(replay);
  return frames.map(([step]) => {
    const keys = Object.entries(reel.view(step, seat ?? 0)).filter(([key]) => !REELS_OWN.test(key));
    const view = Object.fromEntries(keys) as unknown as View;
    const suspense = reel.suspense(step);
    if (seat !== null) return { view, suspense };
    const events = replay.events
      .slice(0, view.events.length)
      .map(({ secret, witnesses, ...event }) => event as GameEvent);
    return { view: { ...view, seat, hand: [], known: {}, drawn: null, risk: suspense[0], events }, suspense };
  });
}

export class Theatre implements Time {
  readonly stage = new Stage<Frame>(this);
  /** Every step that reached the screen, and when. */
  readonly seen: (Step<Frame> & { at: number })[] = [];
  private time = 0;
  private timer: { at: number; wake: () => void } | null = null;

  constructor(first: Frame) {
    this.stage.step.subscribe((step) => step && this.seen.push({ ...step, at: this.time }));
    this.stage.jump(first);
  }

  now(): number {
    return this.time;
  }

  after(ms: number, wake: () => void): () => void {
    const timer = { at: this.time + ms, wake };
    this.timer = timer;
    return () => {
      if (this.timer === timer) this.timer = null;
    };
  }

  wait(ms: number): void {
    const end = this.time + ms;
    while (this.timer && this.timer.at <= end) this.fire(this.timer.at);
    this.time = end;
  }

  /** Time passes and no timer runs until the end, as on a phone that sleeps. */
  sleep(ms: number): void {
    this.time += ms;
    this.fire(this.time);
  }

  /** Gives the time that the show took. */
  playOut(): number {
    const began = this.time;
    while (this.timer) this.fire(this.timer.at);
    return this.time - began;
  }

  private fire(at: number): void {
    const wake = this.timer?.wake;
    this.time = at;
    this.timer = null;
    wake?.();
  }
}
