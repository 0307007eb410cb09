import { useState } from "preact/hooks";
import { CARD_IDS, factsOf } from "../../cards";
import { api, attempt, failureText } from "../../client/api";
import { deckKey, forgetDeck, isKept, keepDeck, ownDecks } from "../../device/decks";
import { keepDraft, draftOf as typed } from "../../device/drafts";
import type { CardId, Deck, Recipe } from "../../types";
import { Button, classes } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Choice, Stepper, Switch } from "../../ui/fields";
import { cardName, t } from "../../words";
import { HouseSwitches } from "./Boxes";
import { deckName, deckOf, houseRules, ownRecipe } from "./deck";
import * as drafts from "./draft";
import { useAnswer } from "./ruleSet";
import { bySize, partName, Verdict } from "./Verdict";

const LONGEST_NAME = 40;
const MOST_PLAYERS = 10;
const CHECK_AFTER_MS = 150;

interface EditorProps {
  from: Deck;
  /** It starts from those cards, and leaves that deck alone. */
  isNew?: boolean;
  players?: number;
  onSaved: (deck: Deck) => unknown;
  onClose: () => void;
}

export function Editor(props: EditorProps) {
  const start = useAnswer("POST /decks", { rules: props.from });
  return (
    <Dialog title={t("editor.title")} onClose={props.onClose}>
      {start &&
        ("failure" in start ? (
          <>
            <p class="warning">{failureText(start.failure)}</p>
            <Deletion {...props} />
          </>
        ) : (
          <Workbench {...props} recipe={start.recipe} />
        ))}
    </Dialog>
  );
}

interface Work {
  name: string;
  draft: drafts.Draft;
  /** The edition and the house rules. */
  switches: Deck;
}

/** Unsaved work outlives the dialog and a reload, under the deck that it began from. */
function useWork(
  from: Deck,
  recipe: Recipe,
  isNew?: boolean,
): [Work, (change?: Partial<Work>) => void, boolean] {
  const key = `deck ${isNew ? "from " : ""}${deckKey(from)}`;
  const edition = from.edition ?? (from.recipe ? "modern" : "classic");
  const atFirst = {
    name: (!isNew && ownRecipe(from)?.name) || "",
    draft: drafts.draftOf(recipe),
    switches: { edition, ...houseRules(from) },
  };
  const now = (): Work => JSON.parse(typed(key) ?? "null") ?? atFirst;
  const change = (part?: Partial<Work>) => keepDraft(key, part && JSON.stringify({ ...now(), ...part }));
  return [now(), change, typed(key) !== undefined];
}

function freeName(number = 1): string {
  const name = t("editor.usual_name") + (number > 1 ? ` ${number}` : "");
  return ownDecks.value.some((deck) => deckName(deck) === name) ? freeName(number + 1) : name;
}

function Workbench({ from, isNew, recipe, players = 0, onSaved, onClose }: EditorProps & { recipe: Recipe }) {
  const [{ name, draft, switches }, change, isChanged] = useWork(from, recipe, isNew);
  const [wantedSize, setSize] = useState(players < 2 ? 4 : players);
  const [picked, setPicked] = useState<CardId | null>(null);
  const [onlyHere, setOnlyHere] = useState(false);
  const most = drafts.mostOf(draft);
  const size = Math.max(draft.least, Math.min(wantedSize, most));
  const countOf = (part: drafts.Part) => drafts.countsOf(draft, part)[size - draft.least];
  const rules = { ...switches, recipe: drafts.recipeOf(draft) };
  const report = useAnswer("POST /decks", { rules }, CHECK_AFTER_MS);
  const shown = CARD_IDS.filter((card) => card === picked || drafts.cardsIn(draft).includes(card));
  const absent = CARD_IDS.filter((card) => !shown.includes(card) && !factsOf(card).face_up);

  function set(part: drafts.Part, to: (count: number) => number) {
    change({ draft: drafts.changed(draft, part, to, onlyHere ? size : undefined) });
  }

  function settled(then: () => void) {
    if (isChanged) change({ draft: drafts.draftOf(rules.recipe) });
    then();
  }

  const stepper = (part: drafts.Part) => {
    const counts = drafts.countsOf(draft, part);
    return (
      <Stepper
        label={partName(part)}
        detail={bySize(draft, part)}
        value={countOf(part)}
        min={onlyHere || !counts.some(Boolean) ? 0 : -1}
        max={drafts.stepped(part, drafts.MOST, 1)}
        onChange={(to) => set(part, (count) => drafts.stepped(part, count, to - countOf(part)))}
      />
    );
  };

  function add(card: CardId) {
    set(card, () => drafts.stepped(card, 0, 1));
    setPicked(card);
  }

  async function save() {
    const named = { ...rules, recipe: { name: name.trim() || freeName(), ...rules.recipe } };
    const saved = deckOf(await api("POST /rules", { body: { rules: named } }));
    // A new name makes a new deck, and leaves the old one as it was.
    if (!isNew && isKept(from) && ownRecipe(from)?.name === ownRecipe(saved)?.name) forgetDeck(from);
    keepDeck(saved);
    change();
    onClose();
    await onSaved(saved);
  }

  return (
    <>
      <label class="field">
        <span>{t("editor.name")}</span>
        <input
          value={name}
          dir="auto"
          maxLength={LONGEST_NAME}
          placeholder={freeName()}
          autocomplete="off"
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </label>
      <Choice
        label={t("editor.size")}
        value={size}
        options={draft.sizes.map((_, index) => [draft.least + index, String(draft.least + index)])}
        onChange={(chosen) => settled(() => setSize(chosen))}
      />
      <small>
        {t("editor.cards", { count: shown.reduce((sum, card) => sum + countOf(card), 0), players: size })}
      </small>
      <ul class="deck-cards">
        {shown.map((card) => (
          <li key={card} data-card={card} class={classes(countOf(card) === 0 && "none")}>
            <button
              type="button"
              aria-label={t("hand.stack", { card: cardName(card), count: countOf(card) })}
              aria-pressed={card === picked}
              onClick={() => setPicked(card === picked ? null : card)}
            >
              <Card card={card} />
              <span class="count">×{countOf(card)}</span>
            </button>
          </li>
        ))}
      </ul>
      {most > draft.least && (
        <Switch
          label={t("editor.only_here", { players: size })}
          checked={onlyHere}
          onChange={(on) => settled(() => setOnlyHere(on))}
        />
      )}
      {stepper("deal")}
      <details>
        <summary>{t("editor.add")}</summary>
        <ul class="deck-cards">
          {absent.map((card) => (
            <li key={card} data-card={card}>
              <button
                type="button"
                aria-label={t("editor.add.card", { card: cardName(card) })}
                onClick={() => add(card)}
              >
                <Card card={card} />
              </button>
            </li>
          ))}
        </ul>
      </details>
      <details>
        <summary>{t("editor.more")}</summary>
        <div class="stack">
          <Stepper
            label={t("editor.least")}
            value={draft.least}
            min={2}
            max={most}
            onChange={(least) => change({ draft: drafts.resized(draft, least, most) })}
          />
          <Stepper
            label={t("editor.most")}
            value={most}
            min={draft.least}
            max={MOST_PLAYERS}
            onChange={(most) => change({ draft: drafts.resized(draft, draft.least, most) })}
          />
          <HouseSwitches deck={switches} onChange={(switches) => change({ switches })} />
        </div>
      </details>
      {!from.recipe && switches.edition === "classic" && <small>{t("editor.spare")}</small>}
      {isChanged && (
        <Button tone="quiet" icon="replay" action="undo" onClick={() => change()}>
          {t("editor.undo")}
        </Button>
      )}
      {!isNew && <Deletion from={from} onClose={onClose} />}
      <div class="dialog-foot stack editor-foot">
        {picked && (
          <div data-picked={picked}>
            {stepper(picked)}
            <small>{t(`card.${picked}.effect`)}</small>
          </div>
        )}
        <Verdict
          {...{ rules, report, draft, size }}
          onMend={(mended) => change({ draft: mended })}
          onSave={() => attempt(save())}
        />
      </div>
    </>
  );
}

function Deletion({ from, onClose }: Pick<EditorProps, "from" | "onClose">) {
  const [asking, setAsking] = useState(false);
  if (!isKept(from)) return null;
  function forget() {
    forgetDeck(from);
    onClose();
  }
  return (
    <>
      <Button tone="quiet" icon="close" action="delete" onClick={() => setAsking(true)}>
        {t("editor.delete")}
      </Button>
      {asking && (
        <Dialog title={t("editor.delete")} onClose={() => setAsking(false)}>
          <p>{t("editor.delete.sure", { name: deckName(from) })}</p>
          <Button tone="danger" action="delete-for-good" onClick={forget}>
            {t("editor.delete")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
