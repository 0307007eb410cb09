import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CARD_IDS, factsOf, isKitten, stacksOf } from "../../cards";
import type { Beat } from "../../stage/beats";
import type { CardId, Player, Rules, StoryScene, View } from "../../types";
import { classes, Glyph } from "../../ui/Button";
import { Card, CardIcon } from "../../ui/Card";
import { CardList } from "../../ui/CardList";
import { Dialog } from "../../ui/Dialog";
import { cardName, percent, t } from "../../words";
import { OpenCards } from "./OpenCards";
import { type Drawing, Pile } from "./Pile";
import { spotlightFor } from "./Spotlight";
import { show } from "./showChunk";

interface FeltProps {
  view: View;
  players: Player[];
  beat?: Beat;
  drawing?: Drawing;
  story?: StoryScene[];
  deck?: CardId[];
  middle?: ComponentChildren;
  children: ComponentChildren;
}

/** The middle of the table: the odds, the pile and the discards; at the end, the winner. */
export function Felt({ view, players, beat, drawing, story, deck, middle, children }: FeltProps) {
  const Victory = show()?.Victory;
  const spotlight = spotlightFor({ view, players, beat });
  return (
    <section class="felt" aria-label={t("table.middle")}>
      {middle ??
        (view.winner !== null && !deck ? (
          Victory && <Victory view={view} players={players} story={story} />
        ) : (
          <div class="felt-row">
            <Odds view={view} />
            {spotlight || (
              <>
                <Pile view={view} players={players} beat={beat} drawing={drawing} />
                <Discards view={view} />
              </>
            )}
          </div>
        ))}
      {deck && <OpenCards cards={deck} title={t("replay.pile")} />}
      {children}
    </section>
  );
}

function mayReverse({ expansions, cards, recipe }: Rules): boolean {
  return CARD_IDS.some((card) => {
    const { reverses, box } = factsOf(card);
    return reverses && (recipe?.cards[card] ?? cards[card] ?? (box && expansions.includes(box)));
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
