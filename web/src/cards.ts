import type { CardId } from "./types";

export function isKitten(card: CardId | undefined): boolean {
  return card === "kitten" || card === "imploding" || card === "imploding_up";
}

/** Equal cards as one stack with a count, in their first order. */
export function stacksOf(cards: CardId[]): [CardId, number][] {
  const counts = new Map<CardId, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts];
}
