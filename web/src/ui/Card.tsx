import { useMemo } from "preact/hooks";
import { Avatar, CardArt, CardBack, colorsOf, Portrait, type PortraitId } from "../art";
import type { CardId } from "../types";
import { cardName, t } from "../words";

function cardColors(card: CardId) {
  const { main, tint } = colorsOf(card);
  return { "--main": main, "--tint": tint };
}

/** A card that fills its box, face down if it has no id. It shows as many words as there is room for. */
export function Card({ card }: { card?: CardId | null }) {
  // Preact skips an element that it has seen, so a move draws only the cards that it changed.
  return useMemo(() => (card ? <Front card={card} /> : <Back />), [card]);
}

function Back() {
  return (
    <span class="card back">
      <CardBack />
    </span>
  );
}

function Front({ card }: { card: CardId }) {
  return (
    <span class="card" style={cardColors(card)}>
      <span class="card-face">
        <span class="card-name">{cardName(card)}</span>
        <span class="card-art">
          <CardArt card={card} />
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
      <CardArt card={card} />
    </span>
  );
}

export function Face({ avatar, rival }: { avatar: number; rival?: string | null }) {
  return (
    <span class="face">
      {useMemo(
        () => (rival ? <Portrait id={rival as PortraitId} /> : <Avatar index={avatar} />),
        [avatar, rival],
      )}
    </span>
  );
}
