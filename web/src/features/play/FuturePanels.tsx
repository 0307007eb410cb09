import { useRef, useState } from "preact/hooks";
import type { CardId } from "../../types";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useDraft } from "../../ui/hooks";
import { cardName, t } from "../../words";
import { Panel } from "./frame";
import { legalMoves, type Turn } from "./turn";

const DRAG_FROM_PX = 8;
const SHORT_ROW = 3;

function place(index: number): string {
  return t(`future.place.${index + 1}`);
}

/** In a long row a number stands for the place, and the name that the card may have no room for goes with it. */
function Label({ cards, index, hidden }: { cards: CardId[]; index: number; hidden?: boolean }) {
  if (cards.length <= SHORT_ROW) return <b aria-hidden={hidden}>{place(index)}</b>;
  return (
    <b aria-hidden={hidden}>
      {index + 1}
      <small aria-hidden="true">{cardName(cards[index])}</small>
    </b>
  );
}

/** Reorders the top cards: drag one, tap two to swap them, or move one with the arrow keys. */
export function OrderPanel({ turn: { view, moment, act }, prompt }: { turn: Turn; prompt: string }) {
  const orders = legalMoves(view, "alter");
  const top = orders[0].cards.map((card, index) => view.known[index] ?? card);
  const [cards, setCards] = useDraft(moment, top);
  const [held, setHeld] = useState<number | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const drag = useRef<{ from: number; moved: boolean } | null>(null);
  const move = orders.find((option) => String(option.cards) === String(cards));

  function shift(from: number, wanted: number) {
    const to = Math.max(0, Math.min(cards.length - 1, wanted));
    const order = cards.filter((_, index) => index !== from);
    order.splice(to, 0, cards[from]);
    setCards(order);
    setHeld(null);
    list.current?.querySelectorAll("button")[to].focus();
  }

  function tap(index: number, event: MouseEvent) {
    const endsDrag = event.detail > 0 && drag.current?.moved;
    if (endsDrag) return;
    if (held !== null) {
      setCards(cards.map((card, at) => (at === index ? cards[held] : at === held ? cards[index] : card)));
    }
    setHeld(held === null ? index : null);
  }

  function press(index: number, event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    shift(index, index + step);
  }

  function follow(button: HTMLElement, event: PointerEvent) {
    if (!drag.current || !button.hasPointerCapture(event.pointerId)) return;
    const distance = event.clientX - drag.current.from;
    drag.current.moved ||= Math.abs(distance) > DRAG_FROM_PX;
    if (drag.current.moved) button.style.translate = `${distance}px`;
  }

  function release(index: number, button: HTMLElement, event: PointerEvent) {
    button.style.translate = "";
    if (!drag.current?.moved || event.type === "pointercancel") return;
    shift(index, index + Math.round((event.clientX - drag.current.from) / button.offsetWidth));
  }

  return (
    <Panel
      caption={{ title: prompt, detail: t("future.how") }}
      actions={
        <Button tone="main" action="alter" onClick={() => move && act(move)}>
          {t("future.confirm")}
        </Button>
      }
    >
      <ol class="future" style={{ "--count": cards.length }} ref={list}>
        {cards.map((card, index) => (
          <li key={index}>
            <button
              type="button"
              class="future-card"
              aria-label={`${place(index)}: ${cardName(card)}`}
              aria-pressed={held === index}
              onClick={(event) => tap(index, event)}
              onKeyDown={(event) => press(index, event)}
              onPointerDown={(event) => {
                drag.current = { from: event.clientX, moved: false };
                event.currentTarget.setPointerCapture(event.pointerId);
              }}
              onPointerMove={(event) => follow(event.currentTarget, event)}
              onPointerUp={(event) => release(index, event.currentTarget, event)}
              onPointerCancel={(event) => release(index, event.currentTarget, event)}
            >
              <Card card={card} />
            </button>
            <Label cards={cards} index={index} hidden />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
