/** Decks are told apart by what they hold, so the same one from two places is kept once. */
import type { Deck } from "../../types";

function inOrder(_: string, value: unknown): unknown {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort()) : value;
}

export function deckKey(deck: Deck): string {
  return JSON.stringify(deck, inOrder);
}

export function mergedDecks(own: Deck[], more: Deck[]): Deck[] {
  return [...new Map([...own, ...more].map((deck) => [deckKey(deck), deck])).values()];
}
