/** Cuts a move into beats. `tables/model/pacing.py` has bots and clocks wait for the same ones. */
import { isKitten } from "../cards";
import { BEAT_SECONDS, LONGEST_SUSPENSE, MOST_TENSE_RISK, SUSPENSE_CURVE } from "../generated/pacing";
import type { CardId, GameEvent, View } from "../types";

export type BeatKind = keyof typeof BEAT_SECONDS;

export interface Beat {
  kind: BeatKind;
  /** Whom it happens to, or who does it. */
  seat: number;
  ms: number;
  /** How many of the game's events have been told once it is on the screen. */
  told: number;
  card?: CardId | null;
  /** Of a draw: the risk as a spectator sees it, and whether the card comes from under the top one. */
  suspense?: number;
  fromBelow?: boolean;
}

/** A draw's beat comes before its event is told, so it is the same whatever the card. */
function beatsFor(event: GameEvent, index: number, after: View, risks: number[]): Beat[] {
  const beat = (kind: BeatKind, seat = event.seat, card?: CardId | null): Beat => ({
    kind,
    seat,
    card,
    ms: 1000 * BEAT_SECONDS[kind],
    told: index + 1,
  });
  switch (event.type) {
    case "draw": {
      const place = event.bottom ? 2 : event.second ? 1 : 0;
      const suspense = risks[Math.min(place, risks.length - 1)];
      const ms =
        1000 *
        (BEAT_SECONDS.draw + LONGEST_SUSPENSE * Math.min(suspense / MOST_TENSE_RISK, 1) ** SUSPENSE_CURVE);
      const waiting = { ...beat("draw"), ms, told: index, suspense, fromBelow: place > 0 };
      const goesOff = isKitten(event.card) && !event.held;
      return goesOff ? [waiting, beat("kitten", event.target, event.card)] : [waiting];
    }
    case "expose":
      return [beat("kitten", event.seat, event.card)];
    case "defuse":
      return [beat("defuse", event.seat, event.card ?? event.type)];
    case "explode":
      return [beat("explode", event.seat, event.card)];
    case "revive":
      return [beat("revive", event.target)];
    case "take":
      return [beat("take", event.seat, event.card)];
    case "play":
    case "nope": // one that opens a window is shown for as long as that lasts
      return index + 1 < after.events.length ? [beat("play")] : [];
    case "peek": // a question about the cards shows them
      return after.agenda.length === 0 ? [beat("peek")] : [];
    default:
      return [];
  }
}

export function beatsOf(before: View, after: View, risks: number[]): Beat[] {
  const first = before.events.length;
  return after.events.slice(first).flatMap((event, at) => beatsFor(event, first + at, after, risks));
}
