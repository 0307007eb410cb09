/** What each event looks and sounds like. */
import { isKitten } from "../cards";
import type { SoundName } from "../sound";
import type { CardId, GameEvent } from "../types";

/** A card's trip between two `data-anchor`s; face down without a `card`. */
export interface Trip {
  from: string;
  to: string;
  card?: CardId;
}

/** A picture that takes over the board for a moment. */
export interface Moment {
  kind: "kitten" | "defused" | "boom" | "implode";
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

export function cueFor(event: GameEvent, viewer: number | null): Cue {
  const { seat, card } = event;
  const player = `seat-${seat}`;
  const discarded = (cards: CardId[]) => cards.map((each) => ({ from: player, to: "discard", card: each }));
  switch (event.type) {
    case "turn":
      return seat === viewer ? { sound: "turn" } : {};
    case "play":
      return { trips: discarded(event.cards ?? []), sound: "play" };
    case "nope":
      return { trips: discarded(["nope"]), sound: "nope" };
    case "draw":
      return isKitten(card)
        ? { moment: { kind: "kitten", seat, card, ms: 1000 }, sound: "kitten" }
        : { trips: [{ from: "pile", to: player, card }], sound: "draw" };
    case "defuse":
      return { trips: discarded(["defuse"]), moment: { kind: "defused", seat, ms: 1200 }, sound: "defuse" };
    case "explode": {
      const trips = discarded((event.hand ?? []).slice(0, MOST_SPILLED));
      return card === "kitten"
        ? { trips, moment: { kind: "boom", seat, ms: 1700 }, sound: "explode" }
        : { trips, moment: { kind: "implode", seat, ms: 1700 }, sound: "implode" };
    }
    case "insert":
      return { trips: [{ from: player, to: "pile", card }], sound: "draw" };
    case "peek":
    case "alter": {
      const [from, to] = event.type === "peek" ? ["pile", player] : [player, "pile"];
      const trips = Array.from({ length: event.count ?? 0 }, () => ({ from, to }));
      return { trips, sound: "peek" };
    }
    case "shuffle":
      return { trips: Array.from({ length: 6 }, () => ({ from: "pile", to: "pile" })), sound: "shuffle" };
    case "take":
      return { trips: [{ from: `seat-${event.target}`, to: player, card }], sound: "steal" };
    case "recover":
      return { trips: [{ from: "discard", to: player, card }], sound: "steal" };
    case "win":
      return { sound: "win" };
    default:
      return {};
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
