import { useMemo } from "preact/hooks";
import { Avatar, CARD_COLORS, CardArt, CardBack, type CardId as Drawn } from "../art";
import type { CardId } from "../types";
import { cardName, t } from "../words";

function cardColors(card: CardId) {
  const { main, tint } = CARD_COLORS[card as Drawn];
  return { "--main": main, "--tint": tint };
}

/** Drawn once, not at every move: the pictures are most of the page. */
function Picture({ card }: { card: CardId }) {
  return useMemo(() => <CardArt card={card as Drawn} />, [card]);
}

/** A card that fills its box, face down if it has no id. It shows as many words as there is room for. */
export function Card({ card }: { card?: CardId | null }) {
  if (!card) {
    return (
      <span class="card back">
        <CardBack />
      </span>
    );
  }
  return (
    <span class="card" style={cardColors(card)}>
      <span class="card-face">
        <span class="card-name">{cardName(card)}</span>
        <span class="card-art">
          <Picture card={card} />
        </span>
        <span class="card-effect">{t(`card.${card}.effect`)}</span>
      </span>
    </span>
  );
}

/** A card's picture alone, for a list. */
export function CardIcon({ card }: { card: CardId }) {
  return (
    <span class="card-icon" style={cardColors(card)}>
      <Picture card={card} />
    </span>
  );
}

export function Face({ avatar }: { avatar: number }) {
  return (
    <span class="face">
      {useMemo(
        () => (
          <Avatar index={avatar} />
        ),
        [avatar],
      )}
    </span>
  );
}

/** Equal cards as one stack with a count, in their first order. */
export function stacksOf(cards: CardId[]): [CardId, number][] {
  const counts = new Map<CardId, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts];
}
