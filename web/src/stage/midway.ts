/** The table in the middle of a move: as it was, with the cards moved that have been seen to move. */
import { CARD_IDS, isKitten } from "../cards";
import type { CardId, GameEvent, View } from "../types";

function handed(view: View, seat: number, change: 1 | -1, card?: CardId | null): View {
  const hand_sizes = view.hand_sizes.with(seat, view.hand_sizes[seat] + change);
  if (seat !== view.seat || !card) return { ...view, hand_sizes };
  const hand =
    change > 0
      ? [...view.hand, card].sort((one, other) => CARD_IDS.indexOf(one) - CARD_IDS.indexOf(other))
      : view.hand.filter((_, index) => index !== view.hand.indexOf(card));
  return { ...view, hand_sizes, hand };
}

function discarded(view: View, seat: number, cards: CardId[]): View {
  const spent = cards.reduce((soFar, card) => handed(soFar, seat, -1, card), view);
  return { ...spent, discard: [...cards.toReversed(), ...view.discard] };
}

function told(view: View, event: GameEvent): View {
  const { seat } = event;
  switch (event.type) {
    case "play":
      return { ...discarded(view, seat, event.cards), pending: { ...event, nopes: 0 }, victim: null };
    case "nope":
      return {
        ...discarded(view, seat, [event.type]),
        pending: view.pending && { ...view.pending, nopes: event.nopes },
      };
    case "resolve":
      return { ...view, pending: null, victim: null };
    case "draw": {
      const drawn = { ...view, deck_size: view.deck_size - 1, known: {} };
      const stays = event.held || !isKitten(event.card);
      return stays ? handed(drawn, event.target ?? seat, 1, event.card) : drawn;
    }
    case "take":
      return handed(event.stash ? view : handed(view, event.target, -1, event.card), seat, 1, event.card);
    case "defuse":
      return discarded(view, seat, [event.card ?? event.type]);
    case "discard":
      return event.front ? view : discarded(view, seat, [event.card]);
    case "expose":
      return handed(view, seat, -1, event.card);
    case "explode":
      return { ...discarded(view, seat, event.hand), alive: view.alive.filter((other) => other !== seat) };
    case "revive":
      return { ...view, alive: [...view.alive, event.target].sort() };
    default:
      return view;
  }
}

/** `events` are all that have been told. Nothing is asked of anyone until the move has been shown. */
export function midway(before: View, events: GameEvent[]): View {
  const view = events.slice(before.events.length).reduce(told, before);
  return { ...view, events, phase: "chance", legal: [], question: null, drawn: null, drawers: null };
}
