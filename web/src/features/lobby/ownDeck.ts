/** Which counts a deck of one's own may set, from the cards' facts. The server has the last word. */
import { CARD_IDS, countsIn, factsOf } from "../../cards";
import type { CardId, Expansion, Rules } from "../../types";

/** The card that is the Defuse with these boxes. */
function saverWith(expansions: Expansion[]): CardId {
  const savers = CARD_IDS.filter((card) => factsOf(card).saves);
  return savers.find((card) => expansions.some((box) => box === factsOf(card).needs)) ?? savers[0];
}

export function mayBeCounted(card: CardId, expansions: Expansion[]): boolean {
  const { kitten, saves, needs } = factsOf(card);
  if (saves) return card === saverWith(expansions);
  return !kitten && (!needs || expansions.includes(needs));
}

/** A deck's counts under other boxes: the Defuse's passes to the card in its place, and what can't stay goes. */
export function countsWith(expansions: Expansion[], before: Rules): Rules["cards"] {
  const kept = countsIn(before.cards).filter(
    ([card]) => !factsOf(card).saves && mayBeCounted(card, expansions),
  );
  const savers = before.cards[saverWith(before.expansions)];
  return Object.fromEntries(savers === undefined ? kept : [...kept, [saverWith(expansions), savers]]);
}

/** Where a step from one count towards another lands, for a card that comes in certain numbers only. */
export function stepCount(card: CardId, from: number, to: number): number {
  const { counts = [] } = factsOf(card);
  return (to > from ? counts.find((count) => count >= to) : counts.findLast((count) => count <= to)) ?? to;
}
