import { countsIn, factsOf, rescueIn } from "../../cards";
import type { Expansion, RuleSet } from "../../types";
import { CardList } from "../../ui/CardList";
import { Dialog } from "../../ui/Dialog";
import { cardName, hasMessage, t } from "../../words";
import { deckName, deckOf } from "../decks/deck";
import { KeepDeck } from "../decks/KeepDeck";

/** The boxes whose rules we know only through other programs. */
const SECOND_HAND: Expansion[] = ["streaking", "barking", "zombie"];

/** The boxes whose own rules hold. A recipe names none: they come with its cards. */
function boxesIn({ rules, deck }: RuleSet): Expansion[] {
  const brought = countsIn(deck).flatMap(([card]) => {
    const { kitten, saves, box } = factsOf(card);
    return box && (kitten || saves) ? [box] : [];
  });
  return [...new Set([...rules.expansions, ...brought])];
}

function hasCard({ deck }: RuleSet, fact: "denies" | "now" | "saves" | "pairs"): boolean {
  return countsIn(deck).some(([card, count]) => count > 0 && factsOf(card)[fact]);
}

/** How these rules differ from one table to the next, a sentence each. */
export function ruleLines(set: RuleSet, isDealt = true): string[] {
  const { rules, deck, deal } = set;
  const dealt = hasCard(set, "saves") ? "rules.deal" : "rules.deal.bare";
  const hasAttacks = countsIn(deck).some(([card]) => factsOf(card).family === "assault");
  return [
    isDealt && t(dealt, { count: deal, card: cardName(rescueIn(deck)) }),
    hasAttacks && t(rules.attacks_stack ? "rules.attacks_stack" : "rules.attacks_flat"),
    rules.any_pairs ? t("rules.any_pairs") : hasCard(set, "pairs") && t("rules.cat_pairs"),
    rules.triples && t("rules.triples"),
    rules.five_different && t("rules.five_different"),
    ...boxesIn(set).map((name) => hasMessage(`rules.${name}`) && t(`rules.${name}`)),
    Object.keys(rules.cards).length > 0 && t("rules.own_deck"),
  ].filter((line) => line !== false);
}

interface RulesDialogProps {
  set: RuleSet;
  /** False for a game that began from a set position, to which the usual deal doesn't apply. */
  isDealt?: boolean;
  onClose: () => void;
}

/** This table's rules and cards, and no others. */
export function RulesDialog({ set, isDealt, onClose }: RulesDialogProps) {
  const { deck } = set;
  const stacks = countsIn(deck).filter(([, count]) => count > 0);
  const kitten = hasCard(set, "saves") ? "kitten" : "no_defuse";
  const basics = ["goal", "turn", kitten, hasCard(set, "denies") && "nope"].filter(Boolean);
  const notes = [
    ...stacks.map(([card]) => `card.${card}.rule`),
    ...boxesIn(set).map((name) => `rules.${name}.more`),
    ...(hasCard(set, "now") ? ["rules.now"] : []),
  ].filter(hasMessage);
  const isSecondHand = stacks.some(([card]) => SECOND_HAND.some((box) => box === factsOf(card).box));
  return (
    <Dialog title={t("rules.title")} onClose={onClose}>
      <ol class="steps">
        {basics.map((name) => (
          <li key={name}>{t(`rules.basics.${name}`, { card: cardName(rescueIn(deck)) })}</li>
        ))}
      </ol>
      <h3>
        <bdi>{deckName(deckOf(set))}</bdi>
      </h3>
      <KeepDeck deck={deckOf(set)} />
      <ul class="bullets">
        {ruleLines(set, isDealt).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {notes.length > 0 && (
        <>
          <h3>{t("rules.notes")}</h3>
          <ul class="bullets">
            {notes.map((note) => (
              <li key={note}>{t(note)}</li>
            ))}
          </ul>
        </>
      )}
      {isSecondHand && <p class="note">{t("rules.readings")}</p>}
      <h3>{t("rules.cards.for", { count: set.deck_for })}</h3>
      <CardList stacks={stacks} />
    </Dialog>
  );
}
