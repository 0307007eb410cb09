/** What each event looks and sounds like. */
import { implodes, isKitten } from "../../cards";
import type { SoundName } from "../../sound";
import type { CardId, GameEvent } from "../../types";

/** A card's trip between two `data-anchor`s; face down without a `card`. */
export interface Trip {
  from: string;
  to: string;
  card?: CardId;
}

/** A picture that takes over the board for a moment. */
export interface Moment {
  kind: "kitten" | "exposed" | "defused" | "boom" | "implode" | "barked" | "bitten" | "revive";
  seat: number;
  card?: CardId;
  ms: number;
}

export interface Cue {
  trips?: Trip[];
  moment?: Moment;
  sound?: SoundName;
}

const MOST_SPILLED = 6;

function seatAt(seat: number): string {
  return `seat-${seat}`;
}

function trip(from: string, to: string, card: CardId | undefined, sound: SoundName): Cue {
  return { trips: [{ from, to, card }], sound };
}

function faceDown(count: number, from: string, to: string): Trip[] {
  return Array.from({ length: count }, () => ({ from, to }));
}

export function cueFor(event: GameEvent, viewer: number | null, previous?: GameEvent): Cue {
  const { seat } = event;
  const player = seatAt(seat);
  const discarded = (cards: CardId[]) => cards.map((card) => ({ from: player, to: "discard", card }));
  switch (event.type) {
    case "turn":
      return seat === viewer ? { sound: "turn" } : {};
    case "play":
      return { trips: discarded(event.cards), sound: "play" };
    case "nope":
      return { trips: discarded([event.type]), sound: "nope" };
    case "resolve": // its effects, or the last Nope, are what is acted out
      return {};
    case "draw": {
      const { card, held, target: taker = seat } = event;
      return isKitten(card) && !held
        ? { moment: { kind: "kitten", seat: taker, card, ms: 1000 }, sound: "kitten" }
        : trip("pile", seatAt(taker), card, "draw");
    }
    case "expose":
      return { moment: { kind: "exposed", seat, card: event.card, ms: 1000 }, sound: "kitten" };
    case "defuse": {
      const trips = discarded([event.card ?? event.type]);
      // A kitten is shown before it is defused; a bark comes of a discard.
      if (previous?.type === "discard")
        return { trips, moment: { kind: "barked", seat, ms: 1400 }, sound: "bark" };
      return { trips, moment: { kind: "defused", seat, ms: 1200 }, sound: "defuse" };
    }
    case "explode": {
      const trips = discarded(event.hand.slice(0, MOST_SPILLED));
      if (event.card === null) return { trips, moment: { kind: "bitten", seat, ms: 1700 }, sound: "bark" };
      return implodes(event.card)
        ? { trips, moment: { kind: "implode", seat, ms: 1700 }, sound: "implode" }
        : { trips, moment: { kind: "boom", seat, ms: 1700 }, sound: "explode" };
    }
    case "revive": {
      const { target, card } = event;
      const trips = card ? [{ from: seatAt(target), to: player, card }] : [];
      return { trips, moment: { kind: "revive", seat: target, ms: 1500 }, sound: "revive" };
    }
    case "insert":
    case "bury":
    case "cover":
      return trip(player, "pile", event.card, "draw");
    case "lift":
      return trip("pile", player, event.card, "peek");
    case "peek":
      return { trips: faceDown(event.count, "pile", player), sound: "peek" };
    case "alter":
      return { trips: faceDown(event.count, player, "pile"), sound: "peek" };
    case "shuffle":
      return { trips: faceDown(6, "pile", "pile"), sound: "shuffle" };
    case "swap":
      return { trips: faceDown(2, "pile", "pile"), sound: "draw" };
    case "take": // the stash has no place of its own, so its cards come from its wearer
      return trip(seatAt(event.target), player, event.card, "steal");
    case "recover":
      return trip("discard", player, event.card, "steal");
    case "lay":
      return trip("discard", player, event.card, "draw");
    case "discard":
      return trip(player, "discard", event.card, "draw");
    case "mark":
      return trip(seatAt(event.target), seatAt(event.target), event.card, "peek");
    case "status": // its badge lands on the seat
      return { sound: event.status };
    case "reverse":
      return { sound: "change" };
    case "blind":
      return trip(player, player, undefined, "select");
    case "miss":
      return { sound: "miss" };
    case "win":
      return { sound: "win" };
  }
}

/** The deal: a few cards from the pile to every seat. */
export function dealCue(players: number): Cue {
  const count = players * (players > 5 ? 1 : 2);
  const trips = Array.from({ length: count }, (_, index) => ({
    from: "pile",
    to: `seat-${index % players}`,
  }));
  return { trips, sound: "shuffle" };
}
