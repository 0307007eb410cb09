import { isKitten } from "../../cards";
import type { CardId } from "../../types";
import { classes } from "../../ui/Button";
import { Card, CardIcon } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { useKeyedState } from "../../ui/hooks";
import { cardName, listOf } from "../../words";

/** A hand or a pile laid face up, small. A tap shows its cards whole. */
export function OpenCards({ cards, title }: { cards: CardId[]; title: string }) {
  const [open, setOpen] = useKeyedState(cards.length === 0, false);
  if (cards.length === 0) return null;
  return (
    <>
      <button
        type="button"
        class="open-cards"
        aria-label={`${title}: ${listOf(cards.map(cardName))}`}
        onClick={() => setOpen(true)}
      >
        {cards.map((card, index) => (
          <span key={index} title={cardName(card)} class={classes(isKitten(card) && "danger")}>
            <CardIcon card={card} />
            <small>{cardName(card)}</small>
          </span>
        ))}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ol class="spread">
            {cards.map((card, index) => (
              <li key={index}>
                <Card card={card} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
