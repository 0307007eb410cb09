import type { Deck } from "../types";
import { kept } from "./store";
import { deckKey, mergedDecks } from "./store/decks";

export { deckKey };

export const ownDecks = kept.decks;

export function isKept(deck: Deck): boolean {
  return ownDecks.value.some((own) => deckKey(own) === deckKey(deck));
}

export function keepDeck(deck: Deck): void {
  ownDecks.refresh();
  ownDecks.value = mergedDecks(ownDecks.value, [deck]);
}

export function forgetDeck(deck: Deck): void {
  ownDecks.refresh();
  ownDecks.value = ownDecks.value.filter((own) => deckKey(own) !== deckKey(deck));
}
