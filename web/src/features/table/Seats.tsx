import { Badge } from "../../art";
import type { ShownReaction } from "../../client/session";
import type { CardId, ExplodeEvent, Player, View } from "../../types";
import { classes, Glyph } from "../../ui/Button";
import { CardIcon, Face } from "../../ui/Card";
import { t } from "../../words";
import { ReactionBubble } from "./Bubble";
import { SeatLasting } from "./Lasting";
import { OpenCards } from "./OpenCards";
import { absence, exitOf, helpFor } from "./people";
import { Wins } from "./Wins";

export interface SeatsProps {
  players: Player[];
  view: View;
  /** The seat that sits at the hand; the others follow from it in the order of play. */
  atHand: number | null;
  hands?: CardId[][];
  reactions: ShownReaction[];
  /** Shows everyone's wins. */
  match?: { first_to: number | null };
}

/** A row of seats, which leaves out the one at the hand. */
export function Seats(props: SeatsProps) {
  const { players, atHand } = props;
  const all = players.map((_, seat) => seat);
  const seats = atHand === null ? all : [...all.slice(atHand + 1), ...all.slice(0, atHand)];
  return (
    <ul class={classes("seats", seats.length > 5 && "many")} aria-label={t("table.players")}>
      {seats.map((seat) => {
        const { attributes, face, name, state, count, score, lasting, cards, bubble } = seatParts(
          props,
          seat,
        );
        return (
          <li key={seat} {...attributes} data-side="top">
            <span class="seat-face">
              {face}
              {count}
            </span>
            {name}
            {state}
            {score}
            {lasting}
            {cards}
            {bubble}
          </li>
        );
      })}
    </ul>
  );
}

/** All that a seat shows, for the row and the oval to arrange. */
export function seatParts({ players, view, hands, reactions, match }: SeatsProps, seat: number) {
  const player = players[seat];
  const asked = view.question?.seat;
  const singledOut =
    asked !== undefined && asked !== view.turn ? asked : (view.victim ?? view.pending?.target);
  const out = !view.alive.includes(seat);
  const exit = exitOf(view, seat);
  const ghost = exit?.lies && view.winner === null;
  const state = out && !(ghost && player.left) ? (ghost ? "ghost" : "out") : absence(player);
  const help = helpFor(player);
  const held = view.hand_sizes[seat];
  return {
    attributes: {
      "data-anchor": `seat-${seat}`,
      "aria-current": view.turn === seat,
      class: classes("seat", ghost && "out", state, seat === singledOut && "singled-out"),
    },
    face: (
      <>
        {out ? <Remains exit={exit} ghost={ghost} /> : <Face avatar={player.avatar} rival={player.rival} />}
        {!out && !state && help.length > 0 && (
          <span class="seat-mark helped" role="img" aria-label={help.join(", ")} title={help.join(", ")}>
            <Glyph name={help.length === 1 && player.shares_device ? "phone" : "hint"} />
          </span>
        )}
        {!out && (state || (player.bot && help.length === 0)) && (
          <span class="seat-mark" role="img" aria-label={t(`seat.${state ?? "bot"}`)}>
            <Glyph name={state === "away" ? "sleep" : "bot"} />
          </span>
        )}
      </>
    ),
    count: (!out || ghost || held > 0) && (
      <span class="seat-cards" role="img" aria-label={t("table.cards", { count: held })}>
        {held}
      </span>
    ),
    name: (
      <bdi class="seat-name" title={player.name}>
        {player.name}
      </bdi>
    ),
    state: state && (
      <span class="seat-state" aria-hidden={!out}>
        {t(`seat.${state}`)}
      </span>
    ),
    score: match && <Wins wins={player.wins ?? 0} firstTo={match.first_to} />,
    lasting: view.winner === null && <SeatLasting view={view} players={players} seat={seat} />,
    cards: hands && <OpenCards cards={hands[seat]} title={t("replay.cards_of", { name: player.name })} />,
    bubble: <ReactionBubble shown={reactions.find((shown) => shown.seat === seat)} players={players} />,
  };
}

/** In place of a face: a ghost, or else the kitten that did it, or a bone when none did. */
function Remains({ exit, ghost }: { exit?: ExplodeEvent; ghost?: boolean }) {
  if (!ghost && exit?.card !== null) return <CardIcon card={exit?.card ?? "kitten"} />;
  return (
    <span class="seat-badge">
      <Badge id={ghost ? "ghost" : "bone"} />
    </span>
  );
}
