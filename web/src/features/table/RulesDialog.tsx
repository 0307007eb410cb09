import { countsIn, factsOf, rescueIn } from "../../cards";
import type { Expansion, RuleSet } from "../../types";
import { CardList } from "../../ui/CardList";
import { Dialog } from "../../ui/Dialog";
import { cardName, hasMessage, t } from "../../words";

/** The boxes whose rules we know only through other programs. */
const SECOND_HAND: Expansion[] = ["streaking", "barking", "zombie"];

/** How these rules differ from one table to the next, a sentence each. */
export function ruleLines({ rules, deck }: RuleSet, isDealt = true): string[] {
  return [
    isDealt && t("rules.deal", { count: rules.deal, card: cardName(rescueIn(deck)) }),
    t(rules.attacks_stack ? "rules.attacks_stack" : "rules.attacks_flat"),
    t(rules.any_pairs ? "rules.any_pairs" : "rules.cat_pairs"),
    rules.triples && t("rules.triples"),
    rules.five_different && t("rules.five_different"),
    ...rules.expansions.map((name) => hasMessage(`rules.${name}`) && t(`rules.${name}`)),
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
  const { rules, deck } = set;
  const stacks = countsIn(deck).filter(([, count]) => count > 0);
  const has = (fact: "denies" | "now") => stacks.some(([card]) => factsOf(card)[fact]);
  const basics = ["goal", "turn", "kitten", has("denies") && "nope"].filter(Boolean);
  const notes = [
    ...stacks.map(([card]) => `card.${card}.rule`),
    ...rules.expansions.map((name) => `rules.${name}.more`),
    ...(has("now") ? ["rules.now"] : []),
  ].filter(hasMessage);
  const isSecondHand = stacks.some(([card]) => SECOND_HAND.some((box) => box === factsOf(card).box));
  return (
    <Dialog title={t("rules.title")} onClose={onClose}>
      <ol class="steps">
        {basics.map((name) => (
          <li key={name}>{t(`rules.basics.${name}`, { card: cardName(rescueIn(deck)) })}</li>
        ))}
      </ol>
      <h3>{t(`edition.${rules.edition}`)}</h3>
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
      <h3>{t("rules.cards")}</h3>
      <CardList stacks={stacks} />
    </Dialog>
  );
}
