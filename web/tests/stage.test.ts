import { describe, expect, test } from "vitest";
import { hitSeat, isAsked } from "../src/stage/window";
import type { GameEvent, View } from "../src/types";
import { type Frame, framesFor, type Recorded, Theatre } from "./driving";
import recorded from "./recorded.json";

const { games, twins } = recorded as unknown as {
  games: Record<string, Recorded>;
  twins: Record<string, Recorded[]>;
};

/** What these events alone say of who is alive, of the hands' sizes and of the pile's. */
function reckoned(start: View, events: GameEvent[]) {
  const alive = new Set(start.alive);
  const hands = [...start.hand_sizes];
  let pile = start.deck_size;
  for (const event of events) {
    const { type, seat } = event;
    const isKitten = "card" in event && /^(kitten|imploding)/.test(event.card ?? "");
    if (type === "explode") alive.delete(seat);
    if (type === "revive") alive.add(event.target);
    if (type === "draw" || type === "lift") pile--;
    if (type === "insert" || type === "bury" || type === "cover") pile++;
    if (type === "draw" && (!isKitten || event.held)) hands[event.target ?? seat]++;
    if (type === "take" || type === "recover") hands[seat]++;
    if (type === "take" && !event.stash) hands[event.target]--;
    if (type === "play") hands[seat] -= event.cards.length;
    if (type === "explode") hands[seat] -= event.hand.length;
    if (["nope", "defuse", "cover", "expose"].includes(type) || (type === "discard" && !event.front))
      hands[seat]--;
  }
  return { alive: [...alive].sort(), hand_sizes: hands, deck_size: pile };
}

describe.each(Object.entries(games))("a game of %s", (_, game) => {
  describe.each([0, 1, null])("seen from seat %s", (seat) => {
    const [first, ...frames] = framesFor(game, seat);
    const last = frames[frames.length - 1];

    test("no step shows what a later one tells", () => {
      const theatre = new Theatre(first);
      for (const frame of frames) {
        theatre.stage.act(frame, 1);
        theatre.playOut();
      }
      let told = 0;
      for (const { shown, beat } of theatre.seen) {
        const { view } = shown;
        expect(view.events.length).toBeGreaterThanOrEqual(told);
        told = view.events.length;
        expect(view.events).toEqual(last.view.events.slice(0, told));
        expect(view).toMatchObject(reckoned(first.view, view.events));
        expect(view.winner !== null).toBe(view.events.at(-1)?.type === "win");
        if (seat !== null) expect(view.hand).toHaveLength(view.hand_sizes[seat]);
        if (beat) expect(view).toMatchObject({ legal: [], question: null, drawn: null, winner: null });
        if (beat?.kind === "draw") expect(last.view.events[told].type).toBe("draw");
        if (beat?.kind === "kitten") expect(view.alive).toContain(beat.seat);
      }
      expect(theatre.seen.filter(({ beat }) => beat?.kind === "explode").length).toBeGreaterThan(1);
      expect(theatre.seen.at(-1)?.shown).toBe(last);
    });

    test("each move takes the time that the table leaves for it", () => {
      const theatre = new Theatre(first);
      frames.forEach((frame, index) => {
        theatre.stage.act(frame, 1);
        expect(theatre.playOut() / 1000).toBeCloseTo(game.frames[index + 1][1], 3);
      });
    });

    test.each([0, 120, 700])("moves %i ms apart leave it a second behind at most", (gap) => {
      const theatre = new Theatre(first);
      for (const frame of frames) {
        theatre.wait(gap);
        theatre.stage.act(frame, 1);
      }
      expect(theatre.playOut()).toBeLessThanOrEqual(1000.1 + 1000 * game.frames[frames.length][1]);
      expect(theatre.stage.step.value).toEqual({ shown: last });
    });

    test("it is at the newest view after a sleep, a reload, taps, or with no wait", () => {
      const theatre = new Theatre(first);
      const { stage } = theatre;
      const ways = [
        (frame: Frame) => [stage.act(frame, 1), theatre.sleep(60_000)],
        (frame: Frame) => [stage.act(frame, 1), stage.jump(frame)],
        (frame: Frame) => [stage.act(frame, 1), Array.from({ length: 9 }, () => stage.skip())],
        (frame: Frame) => stage.act(frame, 0),
      ];
      frames.forEach((frame, index) => {
        ways[index % ways.length](frame);
        expect(stage.step.value).toEqual({ shown: frame });
      });
    });
  });

  test("whoever is hit is the same on every screen, and nobody else is asked", () => {
    const screens = [0, 1, 2, 3].map((seat) => framesFor(game, seat));
    framesFor(game, null).forEach(({ view }, index) => {
      if (view.phase !== "nope") return;
      const cards = view.events.filter(({ type }) => type === "play" || type === "nope");
      const hit = view.pending?.nopes ? cards[cards.length - 2].seat : view.victim;
      expect(hitSeat(view)).toBe(hit);
      screens.forEach((frames, seat) => {
        expect([isAsked(frames[index].view, 3), isAsked(frames[index].view, null)]).toEqual([
          seat === hit,
          true,
        ]);
      });
    });
  });
});

describe.each(Object.entries(twins))("two games that differ in %s", (secret, pair) => {
  const beatsInCommon = { "the top card": 1, "a Defuse": 2, "a held kitten": 2 }[secret] as number;

  test.each([1, null])("look the same from seat %s until it is told", (seat) => {
    const [one, other] = pair.map((game) => {
      const [before, after] = framesFor(game, seat);
      const theatre = new Theatre(before);
      theatre.stage.act(after, 1);
      theatre.playOut();
      return theatre.seen;
    });
    expect(one.slice(0, beatsInCommon + 1)).toEqual(other.slice(0, beatsInCommon + 1));
    expect(one[beatsInCommon + 1]?.at).toBe(other[beatsInCommon + 1]?.at);
    expect(JSON.stringify(one) === JSON.stringify(other)).toBe(secret === "a held kitten");
  });
});

test("news that comes during a show waits for its end", () => {
  const frames = framesFor(games.classic, null);
  const [before, last] = frames.slice(-2);
  const scored = { ...last };
  const theatre = new Theatre(before);
  theatre.stage.act(last, 1);
  theatre.stage.amend(scored);
  expect(theatre.stage.step.value?.shown.view.winner).toBeNull();
  theatre.playOut();
  expect(theatre.stage.step.value?.shown).toBe(scored);
});

test("at a quick pace, and in a hurry, the whole screen flashes no more than three times a second", () => {
  for (const gap of [0, 200, 500, 5000]) {
    const [first, ...frames] = framesFor(games["every box"], null);
    const theatre = new Theatre(first);
    for (const frame of frames) {
      theatre.stage.act(frame, 0.58);
      theatre.wait(gap);
    }
    theatre.playOut();
    const lasting = theatre.seen.filter((step, index) => theatre.seen[index + 1]?.at !== step.at);
    const times = lasting.filter(({ beat }) => /kitten|defuse|explode|revive/.test(beat?.kind ?? ""));
    for (const [index, { at }] of times.slice(3).entries())
      expect(at - times[index].at).toBeGreaterThan(1000);
  }
});
