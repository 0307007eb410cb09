/**
 * A card's picture is the component named after its id, in any file here: `SuperSkip` for `super_skip`.
 * Those in `boxes/` stay out of the first load: each file is fetched when a card of that box is first needed.
 */
import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { factsOf } from "../../cards";
import { type Lazy, lazy } from "../../lazy";
import type { CardId } from "../../types";
import { extras } from "../extras";
import { FAMILY_COLORS } from "../palette";
import { Canvas } from "../parts/pen";
import { PlainFace } from "../parts/plain";

/** `backdrop` takes the place of the family's tint. A box's are as pale as the tints that stand in for them. */
type Picture = FunctionComponent & { backdrop?: string };
type Pictures = Record<string, Picture | undefined>;

const PICTURES: Pictures = Object.assign(
  {},
  ...Object.values(import.meta.glob(["./*.tsx", "!./index.tsx"], { eager: true })),
);

const BOXES = new Map(
  Object.entries(import.meta.glob<Pictures>("./boxes/*.tsx")).map(([path, load]) => [path, lazy(load)]),
);

function boxOf(card: CardId): Lazy<Pictures> | undefined {
  return BOXES.get(`./boxes/${factsOf(card).box}.tsx`);
}

function pictureOf(card: CardId): Picture | undefined {
  const name = card.replace(/(?:^|_)(.)/g, (_, initial) => initial.toUpperCase());
  return PICTURES[name] ?? boxOf(card)?.()?.[name];
}

/** Starts to fetch what a table with these cards will show: their pictures, and their badges and scenes. */
export function preloadArt(cards: Iterable<CardId>): void {
  for (const card of cards) {
    const box = boxOf(card);
    if (!box) continue;
    box();
    extras();
  }
}

export function colorsOf(card: CardId): { main: string; tint: string } {
  const { main, tint } = FAMILY_COLORS[factsOf(card).family];
  return { main, tint: pictureOf(card)?.backdrop ?? tint };
}

export function CardArt({ card }: { card: CardId }) {
  const Drawn = pictureOf(card);
  // Drawn once, not at every move: the pictures are most of the page.
  return useMemo(
    () => <Canvas>{Drawn ? <Drawn /> : <PlainFace color={colorsOf(card).main} />}</Canvas>,
    [card, Drawn],
  );
}
