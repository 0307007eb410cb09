import { useState } from "preact/hooks";
import { isKitten } from "../../../cards";
import type { CardId } from "../../../types";
import { classes } from "../../../ui/Button";
import { CardIcon } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { cardName, t } from "../../../words";

interface SpreadProps {
  title: string;
  cards: CardId[];
  /** Numbers the cards, from the top. */
  isPile?: boolean;
}

/** Cards face up with their names. A tap says what each one does. */
export function Spread({ title, cards, isPile }: SpreadProps) {
  const [open, setOpen] = useState(false);
  const place = (index: number) => (isPile ? `${index + 1}. ` : "");
  return (
    <>
      <button
        type="button"
        class={classes("face-up", isPile ? "whole-pile" : "rival-hand")}
        data-anchor={isPile ? "pile" : undefined}
        onClick={() => setOpen(cards.length > 0)}
      >
        <b>{title}</b>
        {cards.length === 0 && <span>{t("puzzle.no_cards")}</span>}
        {cards.map((card, index) => (
          <span key={index} class={classes("chip", isKitten(card) && "danger")}>
            {isPile && <b>{index + 1}</b>}
            <CardIcon card={card} />
            <span>{cardName(card)}</span>
          </span>
        ))}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ul class="card-list">
            {cards.map((card, index) => (
              <li key={index}>
                <CardIcon card={card} />
                <span>
                  <b>{place(index) + cardName(card)}</b>
                  <small>{t(`card.${card}.effect`)}</small>
                </span>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
