import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Scene } from "../../art";
import { CARD_IDS, factsOf, isKitten, stacksOf } from "../../cards";
import type { CardId, Player, Rules, View } from "../../types";
import { classes, Glyph } from "../../ui/Button";
import { Card, CardIcon, Face } from "../../ui/Card";
import { CardList } from "../../ui/CardList";
import { Dialog } from "../../ui/Dialog";
import { cardName, percent, t } from "../../words";
import { OpenCards } from "./OpenCards";
import { winnerOf } from "./people";

interface FeltProps {
  view: View;
  players: Player[];
  deck?: CardId[];
  middle?: ComponentChildren;
  children: ComponentChildren;
}

/** The middle of the table: the odds, the pile and the discards; at the end, the winner. */
export function Felt({ view, players, deck, middle, children }: FeltProps) {
  return (
    <section class="felt" aria-label={t("table.middle")}>
      {middle ??
        (view.winner !== null && !deck ? (
          <Victory view={view} players={players} />
        ) : (
          <div class="felt-row">
            <Odds view={view} />
            <Pile view={view} />
            <Discards view={view} />
          </div>
        ))}
      {deck && <OpenCards cards={deck} title={t("replay.pile")} />}
      {view.phase === "nope" && view.pending && <Stamp nopes={view.pending.nopes} />}
      {children}
    </section>
  );
}

function mayReverse({ expansions, cards }: Rules): boolean {
  return CARD_IDS.some((card) => {
    const { reverses, box } = factsOf(card);
    return reverses && (cards[card] ?? (box && expansions.includes(box)));
  });
}

function Odds({ view }: { view: View }) {
  const known = Object.entries(view.known);
  const turnsRound = view.direction < 0 || mayReverse(view.rules);
  return (
    <div class="odds">
      <p class={classes("risk", view.risk >= 0.3 && "high")}>
        <b>{percent(view.risk)}</b> <span>{t("table.risk")}</span>
        <i style={{ "--share": view.risk }} />
      </p>
      {known.length > 0 && (
        <ol class={classes("known", known.length > 3 && "brief")} aria-label={t("table.known")}>
          {known.map(([position, card]) => (
            <li key={position + card} class={classes(isKitten(card) && "danger")} title={cardName(card)}>
              <b>{Number(position) + 1}</b>
              <CardIcon card={card} />
              <span>{cardName(card)}</span>
            </li>
          ))}
        </ol>
      )}
      {turnsRound && (
        <p class={classes("direction", view.direction < 0 && "reversed")}>
          <Glyph name="right" />
          <span>{t(view.direction < 0 ? "table.reversed" : "table.forward")}</span>
        </p>
      )}
    </div>
  );
}

function Pile({ view }: { view: View }) {
  const faceUp = 0 in view.known && factsOf(view.known[0]).face_up;
  return (
    <div class="pile">
      <span class={classes("slot", view.deck_size > 1 && "thick")} data-anchor="pile">
        {view.deck_size > 0 && <Card card={faceUp ? view.known[0] : null} />}
      </span>
      <span class="pile-label">{t("table.left", { count: view.deck_size })}</span>
    </div>
  );
}

const SHOWN_DISCARDS = 4;

function Discards({ view: { discard } }: { view: View }) {
  const [open, setOpen] = useState(false);
  const shown = discard
    .slice(0, SHOWN_DISCARDS)
    .map((card, depth) => ({ card, index: discard.length - depth }));
  return (
    <>
      <button type="button" class="pile" data-action="discards" onClick={() => setOpen(true)}>
        <span class="slot" data-anchor="discard" aria-hidden="true">
          {shown.reverse().map(({ card, index }) => (
            <span key={index + card} class="dropped" style={{ rotate: `${((index * 7) % 15) - 7}deg` }}>
              <Card card={card} />
            </span>
          ))}
        </span>
        <span class="pile-label">{t("table.discards", { count: discard.length })}</span>
      </button>
      {open && (
        <Dialog title={t("discards.title")} onClose={() => setOpen(false)}>
          <p>{t(discard.length > 0 ? "discards.order" : "discards.none")}</p>
          {discard.length > 0 && <CardList stacks={stacksOf(discard)} />}
        </Dialog>
      )}
    </>
  );
}

function Stamp({ nopes }: { nopes: number }) {
  if (nopes === 0) return null;
  const cancelled = nopes % 2 === 1;
  return (
    <p key={nopes} class={classes("stamp", cancelled ? "no" : "yes")}>
      {t(cancelled ? "window.nope" : "window.yep")}
      {nopes > 1 && <small> ×{nopes}</small>}
    </p>
  );
}

const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

export function Victory({ view, players }: { view: View; players: Player[] }) {
  const seat = winnerOf(view, players);
  if (seat == null) return null;
  const winner = players[seat];
  // Only a table says who `won`. In a record from a file, a winner who is out was given the game.
  const given = winner.won ? "over.passed_on" : "over.by_forfeit";
  return (
    <div class="victory">
      <span class="confetti">
        {CONFETTI.map((index) => (
          <i
            key={index}
            style={{ left: `${(index * 37) % 100}%`, animationDelay: `${(index * 0.17) % 1.4}s` }}
          />
        ))}
      </span>
      <span class="victory-scene">
        <Scene id="win" />
      </span>
      <p>
        <Face avatar={winner.avatar} rival={winner.rival} />
        <bdi>{winner.name}</bdi>
        <small>{t(view.alive.includes(seat) ? "over.survivor" : given)}</small>
      </p>
    </div>
  );
}
