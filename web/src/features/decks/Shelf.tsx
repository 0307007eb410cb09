import { useEffect, useRef, useState } from "preact/hooks";
import { failureText } from "../../client/api";
import { deckKey, keepDeck, ownDecks } from "../../device/decks";
import { EDITIONS, RECIPES, type Shelved } from "../../generated/decks";
import { toast } from "../../toast";
import type { Deck, Edition, RecipeId } from "../../types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Entry } from "../../ui/fields";
import { t } from "../../words";
import { Boxes, HouseSwitches } from "./Boxes";
import { Cover } from "./Cover";
import { deckName, deckOf, isOwn, ownRecipe, span } from "./deck";
import { Editor } from "./Editor";
import { openLink } from "./link";
import { useRuleSet } from "./ruleSet";
import { Send } from "./Send";
import { minutesOf, useTrial } from "./trial";

export interface Choosing {
  deck: Deck;
  /** Those who are seated, or will be. */
  players?: number;
  /** `seated` players can't be left out; a `tournament` needs tables of two and of three. */
  needs?: "seated" | "tournament";
  /** Gives false if the deck was refused. */
  onChoose: (deck: Deck) => boolean | Promise<boolean>;
}

/** The same cards, whatever the house rules, and whether or not a listed table hides the name. */
function isSame(one: Deck, other: Deck): boolean {
  const cards = ({ edition = "classic", expansions = [], cards, deal, ...deck }: Deck) => {
    const recipe = ownRecipe(deck);
    if (deck.recipe) return { recipe: recipe ? { ...recipe, name: undefined } : deck.recipe };
    return { edition, expansions, cards, deal };
  };
  const names = [one, other].map((deck) => ownRecipe(deck)?.name);
  return deckKey(cards(one)) === deckKey(cards(other)) && (!names[0] || !names[1] || names[0] === names[1]);
}

/** Why a deck for so many can't be chosen here. */
function misfit(
  { players = 0, needs }: Pick<Choosing, "players" | "needs">,
  least: number,
  most: number,
): string {
  if (needs === "seated" && players > most) return t("shelf.too_many", { most, count: players });
  return needs === "tournament" && (least > 2 || most < 3) ? t("error.tournament_deck") : "";
}

export function Shelf({ onClose, ...choosing }: Choosing & { onClose: () => void }) {
  const { deck, onChoose } = choosing;
  const [editing, setEditing] = useState<{ from: Deck; isNew?: boolean } | null>(null);
  const [sending, setSending] = useState<Deck | null>(null);
  // Expansions and house rules stay from one edition to the next.
  const boxed: Deck = deck.recipe || isOwn(deck) ? { edition: "classic", expansions: [] } : deck;

  async function choose(chosen: Deck) {
    if (await onChoose(chosen)) onClose();
  }

  async function chooseSaved(saved: Deck) {
    const [least, most] = ownRecipe(saved)?.players ?? [];
    if (misfit(choosing, least, most)) toast(t("editor.kept", { name: deckName(saved) }));
    else await choose(saved);
  }

  // The chosen deck may be far down, with the button that sends it.
  const top = useRef<HTMLUListElement>(null);
  useEffect(() => {
    top.current?.parentElement
      ?.querySelector(".shelf [aria-pressed=true]")
      ?.scrollIntoView({ block: "center" });
  }, []);

  async function paste(text: string) {
    try {
      const opened = deckOf(await openLink(text));
      keepDeck(opened);
      await choose(opened);
      return true;
    } catch (failure) {
      toast(failureText(failure));
      return false;
    }
  }

  const row = (one: Deck, line?: string, shelved?: Shelved) => (
    <li
      key={deckKey(one)}
      data-deck={typeof one.recipe === "string" ? one.recipe : line ? one.edition : "own"}
    >
      <Tile {...choosing} one={one} line={line} shelved={shelved} onClick={() => choose(one)} />
      {isOwn(one) && (
        <Button
          icon="share"
          tone="quiet"
          action="send"
          label={t("shelf.send", { name: deckName(one) })}
          onClick={() => setSending(one)}
        />
      )}
      <Button
        icon="pencil"
        tone="quiet"
        action="edit"
        label={t("shelf.edit", { name: deckName(one) })}
        onClick={() => setEditing({ from: one })}
      />
    </li>
  );

  return (
    <Dialog title={t("shelf.title")} onClose={onClose}>
      <ul class="shelf" ref={top}>
        {(Object.keys(EDITIONS) as Edition[]).map((edition) =>
          row(
            { ...boxed, edition },
            t(`edition.${edition}.detail`),
            boxed.expansions?.length ? undefined : EDITIONS[edition],
          ),
        )}
      </ul>
      <details class="shelf-boxes">
        <summary>{t("shelf.boxes")}</summary>
        <div class="stack">
          {boxed !== deck && <small>{t("shelf.boxes.instead", { name: deckName(deck) })}</small>}
          <Boxes
            edition={boxed.edition ?? "classic"}
            expansions={boxed.expansions ?? []}
            onChange={(expansions) => onChoose({ ...boxed, expansions })}
          />
          <HouseSwitches deck={deck} onChange={onChoose} />
        </div>
      </details>
      <h3>{t("shelf.recipes")}</h3>
      <ul class="shelf">
        {(Object.keys(RECIPES) as RecipeId[]).map((recipe) =>
          row({ edition: "modern", recipe }, t(`recipe.${recipe}.detail`), RECIPES[recipe]),
        )}
      </ul>
      <small>{t("shelf.source")}</small>
      <h3>{t("shelf.own")}</h3>
      {ownDecks.value.length > 0 && <ul class="shelf">{ownDecks.value.map((own) => row(own))}</ul>}
      <Button icon="plus" action="make" onClick={() => setEditing({ from: deck, isNew: true })}>
        {t("shelf.make")}
      </Button>
      <Entry
        kind="link"
        draft="deck link"
        label={t("shelf.paste")}
        button={t("ui.add")}
        maxLength={10_000}
        onSubmit={paste}
      />
      {editing && (
        <Editor
          {...editing}
          players={choosing.players}
          onSaved={chooseSaved}
          onClose={() => setEditing(null)}
        />
      )}
      {sending && <Send deck={sending} onClose={() => setSending(null)} />}
    </Dialog>
  );
}

interface TileProps extends Choosing {
  one: Deck;
  line?: string;
  /** Without it, the server is asked. */
  shelved?: Shelved;
  onClick: () => unknown;
}

function Tile({ one, line, shelved, deck, players = 0, needs, onClick }: TileProps) {
  const answer = useRuleSet(shelved ? undefined : one);
  const set = answer && "deck" in answer ? answer : undefined;
  const least = shelved?.least ?? set?.min_players ?? 0;
  const most = shelved ? least + shelved.minutes.length - 1 : (set?.max_players ?? 0);
  const size = Math.max(least, Math.min(players, most));
  const trial = useTrial(set && one, size, 1);
  const listed = shelved && (players < least ? shelved.minutes : [shelved.minutes[size - least]]);
  const minutes = listed ? span(Math.min(...listed), Math.max(...listed)) : trial && minutesOf(trial);

  const whyNot =
    answer && "failure" in answer
      ? failureText(answer.failure)
      : most
        ? misfit({ players, needs }, least, most)
        : "";
  const facts = [
    most > 0 && t("deck.players", { players: span(least, most) }),
    minutes && t("shelf.minutes", { minutes }),
  ];
  return (
    <button
      type="button"
      data-action="choose"
      aria-pressed={isSame(one, deck)}
      aria-disabled={whyNot !== "" || undefined}
      onClick={() => (whyNot ? toast(whyNot) : onClick())}
    >
      <Cover deck={one} />
      <span>
        <b>
          <bdi>{deckName(one)}</bdi>
        </b>
        {whyNot ? <small class="warning">{whyNot}</small> : line && <small>{line}</small>}
        {needs === "seated" && players > 1 && players < least && (
          <small>{t("shelf.too_few", { count: least })}</small>
        )}
        <small class="facts">{facts.filter(Boolean).join(" · ")}&nbsp;</small>
      </span>
    </button>
  );
}
