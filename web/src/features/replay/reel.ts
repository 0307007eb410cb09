import { isKitten } from "../../cards";
import type { CardId, GameEvent, Replay, View } from "../../types";
import type { XRay } from "../table/Table";

type Personal = "seat" | "hand" | "known" | "risk" | "legal" | "any_of" | "drawers";

/** `drawn` is the asked seat's. */
interface State extends Omit<View, Personal | "rules" | "hand_sizes" | "deck_size" | "events"> {
  drawn_in_secret: boolean;
  events: number;
  deck: CardId[];
  risks: number[];
  suspense: number[];
  [hand: `hand${number}`]: CardId[];
  [known: `known${number}`]: number[];
}

function advance(state: Record<string, unknown>, changes: Record<string, unknown>): Record<string, unknown> {
  const next = { ...state, ...changes };
  for (const [key, change] of Object.entries(changes)) {
    if (!Array.isArray(change)) continue;
    const [at, cut, ...added] = change;
    const old = (state[key] ?? []) as unknown[];
    next[key] = [...old.slice(0, at), ...added, ...old.slice(at + cut)];
  }
  return next;
}

/** A whole game, to be looked at from any seat at any step. A step counts the moves made. */
export class Reel {
  readonly last: number;
  /** The steps that end with a kitten drawn or set off. */
  readonly kittens: { step: number; fatal: boolean }[] = [];
  private readonly states: State[];

  constructor(private readonly replay: Replay) {
    let state = {};
    this.states = replay.steps.map((changes) => {
      state = advance(state, changes);
      return state as State;
    });
    this.last = this.states.length - 1;
    for (let step = 1; step <= this.last; step++) {
      const events = replay.events.slice(this.states[step - 1].events, this.states[step].events);
      if (
        events.some((event) => event.type === "expose" || (event.type === "draw" && isKitten(event.card)))
      ) {
        this.kittens.push({ step, fatal: events.some((event) => event.type === "explode") });
      }
    }
  }

  suspense(step: number): number[] {
    return this.states[step].suspense;
  }

  xray(step: number): XRay {
    const state = this.states[step];
    return { hands: this.replay.players.map((_, seat) => state[`hand${seat}`]), deck: state.deck };
  }

  /** What `seat` saw. For null, every event is whole, and the risk is the one that the player in turn saw. */
  view(step: number, seat: number | null): View {
    const state = this.states[step];
    const known = seat === null ? [] : state[`known${seat}`];
    return {
      ...state,
      seat,
      rules: this.replay.rules,
      hand: seat === null ? [] : state[`hand${seat}`],
      hand_sizes: this.xray(step).hands.map((hand) => hand.length),
      deck_size: state.deck.length,
      known: Object.fromEntries(known.map((position) => [position, state.deck[position]])),
      risk: state.risks[seat ?? state.turn ?? state.winner ?? 0],
      drawn: seat === null || seat === state.question?.seat || !state.drawn_in_secret ? state.drawn : null,
      legal: [],
      any_of: null,
      drawers: null,
      events: this.eventsFor(seat, state.events),
    };
  }

  private eventsFor(seat: number | null, count: number): GameEvent[] {
    return this.replay.events
      .slice(0, count)
      .map(({ secret, witnesses, ...event }) =>
        seat === null || witnesses?.includes(seat) ? { ...event, ...secret } : event,
      );
  }
}
