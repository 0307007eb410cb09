import { useEffect } from "preact/hooks";
import { factsOf } from "../../cards";
import { kept } from "../../device/store";
import type { CardId, View } from "../../types";
import { CardIcon } from "../../ui/Card";
import { cardName, t } from "../../words";

const READING_MS = 7000;
const met = kept.met;

/** The latest play first. */
function publicCards({ pending, discard, lasting, events }: View): CardId[] {
  const hidden = events.flatMap((event) => (event.type === "insert" ? event.card : []));
  return [...(pending?.cards ?? []), ...discard, ...lasting.flatMap(({ card }) => card ?? []), ...hidden];
}

/** Explains each expansion card once to this device. A shared screen says nothing of anybody's hand. */
export function NewCard({ view, shared }: { view: View; shared?: boolean }) {
  const inSight = view.winner === null ? [...publicCards(view), ...(shared ? [] : view.hand)] : [];
  const card = inSight.find((one) => factsOf(one).box && !met.value.includes(one));

  useEffect(() => {
    if (!card) return;
    const timer = setInterval(() => {
      if (!document.hidden) met.value = [...met.value, card];
    }, READING_MS);
    return () => clearInterval(timer);
  }, [card]);

  return (
    <div role="status">
      {card && (
        <p key={card} class="new-card">
          <CardIcon card={card} />
          <span>
            <b>{t("table.new_card", { card: cardName(card) })}</b> {t(`card.${card}.effect`)}
          </span>
        </p>
      )}
    </div>
  );
}
