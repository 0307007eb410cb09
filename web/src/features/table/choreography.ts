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

export interface Cue {
  trips?: Trip[];
  /** A pattern for the viewer's phone. */
  shakes?: number[];
  sound?: SoundName;
}

const JOLT = [120, 60, 200];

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
  const jolt = (sound: SoundName, at: number): Cue => ({ sound, shakes: at === viewer ? JOLT : undefined });
  switch (event.type) {
    case "turn":
      return seat === viewer ? { sound: "turn", shakes: [60] } : {};
    case "play": // the spotlight has the cards
      return { sound: "play" };
    case "nope":
      return { sound: "nope" };
    case "resolve": // its effects, or the last Nope, are what is acted out
      return {};
    case "draw": {
      const { card, held, target: taker = seat } = event;
      return isKitten(card) && !held ? jolt("kitten", taker) : trip("pile", seatAt(taker), card, "draw");
    }
    case "expose":
      return jolt("kitten", seat);
    case "defuse": // a kitten is shown before it is defused; a bark comes of a discard
      return { sound: previous?.type === "discard" ? "bark" : "defuse" };
    case "explode":
      return jolt(event.card === null ? "bark" : implodes(event.card) ? "implode" : "explode", seat);
    case "revive":
      return { sound: "revive" };
    case "insert":
    case "bury":
    case "cover":
      return trip(player, "pile", event.card, "draw");
    case "lift":
      return trip("pile", player, event.card, "peek");
    case "peek":
      return { sound: "peek" };
    case "alter":
      return { trips: faceDown(event.count, player, "pile"), sound: "peek" };
    case "shuffle":
      return { trips: faceDown(6, "pile", "pile"), sound: "shuffle" };
    case "swap":
      return { trips: faceDown(2, "pile", "pile"), sound: "draw" };
    case "take":
      return { sound: "steal" };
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
