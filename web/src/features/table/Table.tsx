import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { ShownReaction } from "../../client/session";
import type { Beat } from "../../stage/beats";
import type { CardId, Player, StoryScene, View } from "../../types";
import { classes } from "../../ui/Button";
import { t } from "../../words";
import { ReactionBubble } from "./Bubble";
import { Felt } from "./Felt";
import { OwnLasting } from "./Lasting";
import { Announcer, Log } from "./Log";
import { Motion } from "./Motion";
import { NewCard } from "./NewCard";
import { ovalParts } from "./ovalChunk";
import type { Drawing } from "./Pile";
import { decidedView, winnerOf } from "./people";
import { Seats, type SeatsProps } from "./Seats";
import { show } from "./showChunk";
import { useSkipAhead } from "./skipping";

/** What no player could see during the game. */
export interface XRay {
  hands: CardId[][];
  deck: CardId[];
}

interface TableProps {
  players: Player[];
  view: View;
  /** What the stage is acting out, and the way to end that. */
  beat?: Beat;
  onSkip?: () => void;
  drawing?: Drawing;
  /** The viewer's move, while it is on its way. As a signal, it is shown without drawing the table again. */
  sent?: ReadonlySignal<string | undefined>;
  story?: StoryScene[];
  xray?: XRay;
  reactions?: ShownReaction[];
  /** Buttons before and after the heading that says whose turn it is. */
  before?: ComponentChildren;
  after?: ComponentChildren;
  /** Does without the log, on a screen that is read from across the room. */
  noLog?: boolean;
  /** Keeps the seats in their order, the viewer's among them, as a shared screen needs. */
  allSeats?: boolean;
  /** Shows everyone's wins at their seat. */
  match?: SeatsProps["match"];
  /** A row of the board, under the seats. */
  strip?: ComponentChildren;
  /** Takes the place of the odds and the piles. */
  middle?: ComponentChildren;
  /** Nothing is acted out. */
  still?: boolean;
  class?: string;
  /** What lies under the table: a `Dock`. */
  children?: ComponentChildren;
}

function headline(view: View, players: Player[]): string {
  const seat = view.winner === null ? (view.turn ?? 0) : winnerOf(view, players);
  if (seat == null) return seat === null ? t("over.nobody") : "";
  const key = view.winner === null ? "table.turn" : "event.win";
  return t(seat === view.seat ? `${key}.you` : key, { name: players[seat].name });
}

/** A game as one view shows it. It draws from its props alone. */
export function Table(props: TableProps) {
  const { beat, xray, reactions = [] } = props;
  const view = useMemo(() => decidedView(props.view, props.players), [props.view, props.players]);
  const players = props.players.slice(0, view.hand_sizes.length);
  const names = players.map((player) => player.name);
  const mine = view.seat !== null && view.turn === view.seat;
  const atHand = props.allSeats || xray ? null : view.seat;
  const Moment = show()?.Moment;
  useSkipAhead(beat, props.onSkip);
  const oval = ovalParts();
  const Seating = oval?.Ring ?? Seats;
  // A row has no chair for the seat at the hand, so the felt shows what is theirs.
  const unseated = oval ? null : atHand;
  return (
    <div
      class={classes(
        "table",
        oval && "oval",
        mine && "my-turn",
        new Set(view.hand).size > 10 && "big-hand",
        props.still && "still",
        props.class,
      )}
      data-phase={view.phase}
      data-beat={beat?.kind}
      data-sent={props.sent}
    >
      <header class="table-head">
        {props.before}
        <h1>
          <span class="headline">{headline(view, players)}</span>
          {view.winner === null && view.turns_left > 1 && (
            <span class={classes("owed", view.attacked && "attacked")}>
              {t("table.owed", { count: view.turns_left })}
            </span>
          )}
        </h1>
        {props.after}
      </header>
      <main class="table-main">
        <div class="board">
          <Seating
            players={players}
            view={view}
            atHand={atHand}
            match={props.match}
            hands={xray?.hands}
            reactions={reactions}
          />
          {!oval && props.strip}
          <Felt
            {...{ view, players, beat }}
            drawing={props.drawing}
            story={props.story}
            deck={xray?.deck}
            middle={props.middle}
          >
            {oval && props.strip}
            {oval && players.length > 2 && view.winner === null && (
              <oval.Arrows reversed={view.direction < 0} />
            )}
            <ReactionBubble shown={reactions.find(({ seat }) => seat === unseated)} players={players} />
            {unseated !== null && view.winner === null && (
              <OwnLasting view={view} players={players} seat={unseated} />
            )}
            <NewCard view={view} shared={props.allSeats} />
          </Felt>
          {beat?.kind === "draw" && (
            <div
              key={beat.told}
              class="gloom"
              style={{ "--beat": `${beat.ms}ms`, "--suspense": beat.suspense }}
            />
          )}
          <Motion view={view} beat={beat} still={props.still} />
        </div>
        {props.children}
        <Announcer view={view} names={names} />
      </main>
      {!props.noLog && (
        <aside class="table-side panel" aria-label={t("log.title")}>
          <h2>{t("log.title")}</h2>
          <Log view={view} names={names} />
        </aside>
      )}
      {beat && Moment && (
        <Moment key={`${beat.kind} ${beat.told}`} beat={beat} view={view} player={players[beat.seat]} />
      )}
    </div>
  );
}
