import type { CardId } from "../../types";
import { CardIcon } from "../../ui/Card";
import { t } from "../../words";

interface InsertFanProps {
  cards: number;
  card: CardId | null;
  position: number;
  onSlide: (position: number) => void;
}

/** The pile fanned out from its top card, with the hidden one sliding in. A slider lies over it, unseen. */
export function InsertFan({ cards, card, position, onSlide }: InsertFanProps) {
  const at = (place: number) => ({ "--share": cards ? place / cards : 0.5, zIndex: cards + 1 - place });
  return (
    <span class="edge" style={{ "--cards": cards }}>
      {Array.from({ length: cards }, (_, index) => (
        <i key={index} style={at(index < position ? index : index + 1)} />
      ))}
      <b style={at(position)}>{card && <CardIcon card={card} />}</b>
      <input
        type="range"
        min={1}
        max={cards + 1}
        value={position + 1}
        aria-label={t("insert.exact")}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber - 1)}
      />
    </span>
  );
}
