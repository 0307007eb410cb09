/** What takes the middle of the cloth in place of the piles: a play and its Nopes, a steal, or a peek. */
import type { Beat } from "../../stage/beats";
import type { CardId, GameEvent, Pending, Player, View } from "../../types";
import { classes } from "../../ui/Button";
import { Card, Face } from "../../ui/Card";
import { t } from "../../words";

const MOST_STACKED = 5;

interface SpotlightProps {
  view: View;
  players: Player[];
  beat?: Beat;
}

export function spotlightFor({ view, players, beat }: SpotlightProps) {
  const event = view.events.at(-1);
  if (beat?.kind === "take" && event?.type === "take") {
    return (
      <div class="spot steal" style={{ "--beat": `${beat.ms}ms` }}>
        <Who player={players[event.target]} />
        <Cards cards={[event.card]} />
        <Pointer />
        <Who player={players[event.seat]} />
      </div>
    );
  }
  if (beat?.kind === "peek" && event?.type === "peek")
    return <Peek event={event} player={players[event.seat]} />;
  const isOpen = view.phase === "nope" || beat?.kind === "play";
  return isOpen && view.pending && <Play pending={view.pending} view={view} players={players} />;
}

function Play({ pending, view, players }: SpotlightProps & { pending: Pending }) {
  const { seat, cards, target, nopes } = pending;
  const victim = view.victim ?? (target === seat ? null : target);
  const cancelled = nopes % 2 === 1;
  return (
    <div class={classes("spot", cancelled && "cancelled")}>
      <span class="spot-play" data-anchor="discard">
        <Cards cards={cards} />
        {Array.from({ length: Math.min(nopes, MOST_STACKED) }, (_, index) => (
          <span key={index} class="spot-nope" style={{ "--index": index }}>
            <Card card="nope" />
          </span>
        ))}
        {nopes > 0 && (
          <span key={`stamp ${nopes}`} class={classes("stamp", cancelled ? "no" : "yes")}>
            {t(cancelled ? "window.nope" : "window.yep")}
            {nopes > 1 && <small> ×{nopes}</small>}
          </span>
        )}
      </span>
      {victim !== null && (
        <>
          <Pointer />
          <Who player={players[victim]} label={t("window.hurts", { name: players[victim].name })} />
        </>
      )}
    </div>
  );
}

function Peek({ event, player }: { event: GameEvent & { count: number; cards?: CardId[] }; player: Player }) {
  const cards = event.cards ?? Array<undefined>(event.count).fill(undefined);
  return (
    <div class="spot peek" style={{ "--count": cards.length }}>
      {!event.cards && <Who player={player} />}
      {cards.map((card, index) => (
        <span key={index} class="spot-peeked">
          <Card card={card} />
          <b>{index + 1}</b>
        </span>
      ))}
    </div>
  );
}

function Cards({ cards }: { cards: (CardId | undefined)[] }) {
  return (
    <span class="spot-cards">
      {cards.map((card, index) => (
        <span key={index} style={{ "--spread": index - (cards.length - 1) / 2 }}>
          <Card card={card} />
        </span>
      ))}
    </span>
  );
}

function Pointer() {
  return (
    <svg class="spot-arrow" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M3 14h17V4l17 16-17 16V26H3Z" />
    </svg>
  );
}

function Who({ player, label = player.name }: { player: Player; label?: string }) {
  return (
    <span class="spot-who" role="img" aria-label={label}>
      <Face avatar={player.avatar} rival={player.rival} />
      <bdi>{player.name}</bdi>
    </span>
  );
}
