/** A recipe as the editor holds it: the deal and every count, for each size of table. */
import { CARD_IDS, factsOf } from "../../cards";
import type { CardId, Recipe } from "../../types";

export type Part = CardId | "deal";
type Size = Partial<Record<Part, number>>;

export interface Draft {
  least: number;
  sizes: Size[];
}

export const MOST = 200;

export function draftOf({ players: [least, most], deal, cards }: Recipe): Draft {
  const amounts = Object.entries({ deal, ...cards });
  const sizeAt = (index: number) =>
    Object.fromEntries(amounts.map(([part, count]) => [part, Array.isArray(count) ? count[index] : count]));
  return { least, sizes: Array.from({ length: most - least + 1 }, (_, index) => sizeAt(index)) };
}

export function mostOf({ least, sizes }: Draft): number {
  return least + sizes.length - 1;
}

export function countsOf({ sizes }: Draft, part: Part): number[] {
  return sizes.map((size) => Math.max(0, size[part] ?? 0));
}

export function cardsIn(draft: Draft): CardId[] {
  return CARD_IDS.filter((card) => countsOf(draft, card).some(Boolean));
}

export function recipeOf(draft: Draft): Recipe {
  const brief = (part: Part) => {
    const counts = countsOf(draft, part);
    return new Set(counts).size === 1 ? counts[0] : counts;
  };
  const cards = Object.fromEntries(cardsIn(draft).map((card) => [card, brief(card)]));
  return { players: [draft.least, mostOf(draft)], deal: brief("deal"), cards };
}

/** One more or fewer, below 0 too, so that a step back undoes it at every size. For a card that comes in certain numbers only, the next of those. */
export function stepped(part: Part, count: number, step: number): number {
  const allowed = part === "deal" ? undefined : factsOf(part).counts;
  if (!allowed) return Math.min(count + step, MOST);
  return (step > 0 ? allowed.at(-1) : allowed[0]) ?? count;
}

/** At one size of table, or at all of them. */
export function changed(draft: Draft, part: Part, change: (count: number) => number, only?: number): Draft {
  const applies = (index: number) => only === undefined || only === draft.least + index;
  const sizes = draft.sizes.map((size, index) =>
    applies(index) ? { ...size, [part]: change(size[part] ?? 0) } : size,
  );
  return { ...draft, sizes };
}

/** A new size is its neighbour, with a kitten and a Defuse for the player who comes or goes. */
function neighbour(size: Size, step: number): Size {
  const held = CARD_IDS.filter((card) => size[card]);
  const followers = [held.find((card) => factsOf(card).kitten), held.find((card) => factsOf(card).saves)];
  const next = { ...size };
  for (const card of followers) if (card) next[card] = stepped(card, size[card] ?? 0, step);
  return next;
}

export function resized(draft: Draft, least: number, most: number): Draft {
  const sizeFor = (players: number): Size => {
    if (players < draft.least) return neighbour(sizeFor(players + 1), -1);
    return draft.sizes[players - draft.least] ?? neighbour(sizeFor(players - 1), 1);
  };
  return { least, sizes: Array.from({ length: most - least + 1 }, (_, index) => sizeFor(least + index)) };
}

/** Of two drafts for the same sizes. */
export function changedParts(before: Draft, after: Draft): Part[] {
  const parts: Part[] = ["deal", ...CARD_IDS];
  return parts.filter((part) => String(countsOf(before, part)) !== String(countsOf(after, part)));
}
