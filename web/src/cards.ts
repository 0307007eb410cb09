import { CARDS, type CardFacts } from "./generated/cards";
import type { CardId, View } from "./types";

export const CARD_IDS = Object.keys(CARDS) as CardId[];

/** A page that was loaded before the server got a new card can still show it. */
export function factsOf(card: CardId): CardFacts {
  return CARDS[card] ?? { family: "trick" };
}

export function isKitten(card: CardId | null | undefined): boolean {
  return Boolean(card && factsOf(card).kitten);
}

/** Whether a player whom this card put out imploded. Some go out with no card. */
export function implodes(card: CardId | null): boolean {
  return card !== null && !factsOf(card).explodes;
}

/** Equal cards as one stack with a count, in their first order. */
export function stacksOf(cards: CardId[]): [CardId, number][] {
  const counts = new Map<CardId, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts];
}

/** The cards that a deck names, with their counts. */
export function countsIn(deck: Partial<Record<CardId, number>>): [CardId, number][] {
  return Object.entries(deck) as [CardId, number][];
}

/** The card of this deck that saves a player from a kitten. */
export function rescueIn(deck: Partial<Record<CardId, number>>): CardId {
  return countsIn(deck).find(([card, count]) => count > 0 && factsOf(card).saves)?.[0] ?? "defuse";
}

/** Alive, or a ghost who may yet come back. */
export function isInPlay(view: View, seat: number): boolean {
  return view.alive.includes(seat) || view.events.some((event) => event.type === "explode" && event.lies);
}
