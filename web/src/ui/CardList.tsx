import type { CardId } from "../types";
import { cardName, t } from "../words";
import { CardIcon } from "./Card";

/** Cards with their counts and effects, to be read. */
export function CardList({ stacks }: { stacks: [CardId, number][] }) {
  return (
    <ul class="card-list">
      {stacks.map(([card, count]) => (
        <li key={card}>
          <CardIcon card={card} />
          <span>
            <b>{cardName(card)}</b>
            <small>{t(`card.${card}.effect`)}</small>
          </span>
          <b>×{count}</b>
        </li>
      ))}
    </ul>
  );
}
