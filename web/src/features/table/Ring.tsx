import { classes } from "../../ui/Button";
import { t } from "../../words";
import { placesFor } from "./places";
import { type SeatsProps, seatParts } from "./Seats";

const MOST_FANNED = 8;
/** More players than this sit three to a long side. */
const MOST_AT_EASE = 7;

/** Everyone round the cloth in the order of play, with the seat that is `atHand` at the bottom. */
export function Ring(props: SeatsProps) {
  const { players, view, atHand, hands, reactions } = props;
  return (
    <>
      <div class="cloth" />
      <ul class={classes("seats", players.length > MOST_AT_EASE && "tight")} aria-label={t("table.players")}>
        {placesFor(players.length).map(({ side, across, half }, order) => {
          const seat = (order + (atHand ?? 0)) % players.length;
          const { attributes, face, name, state, count, score, lasting, cards, bubble } = seatParts(
            props,
            seat,
          );
          const said = reactions.find((shown) => shown.seat === seat)?.line?.text;
          return (
            <li
              key={seat}
              {...attributes}
              data-side={side}
              data-half={half}
              style={{ "--across": across, "--letters": players[seat].name.length, "--said": said?.length }}
            >
              <div class="seat-plate">
                <span class="seat-face">
                  {face}
                  {state}
                </span>
                {name}
                {score}
                {bubble}
              </div>
              <div class="seat-front">
                {count && !hands && seat !== atHand && (
                  <span class="seat-hand">
                    <Fan cards={view.hand_sizes[seat]} />
                    {count}
                  </span>
                )}
                {lasting}
                {cards}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Fan({ cards }: { cards: number }) {
  const shown = Math.min(cards, MOST_FANNED);
  return (
    <span class="seat-fan">
      {Array.from({ length: shown }, (_, index) => (
        <i key={index} style={{ "--spread": index - (shown - 1) / 2 }} />
      ))}
    </span>
  );
}
