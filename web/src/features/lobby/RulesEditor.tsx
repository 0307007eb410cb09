import { useState } from "preact/hooks";
import { CARD_IDS, countsIn, factsOf } from "../../cards";
import { failureText } from "../../client/api";
import type { AtTable } from "../../client/session";
import { hosting } from "../../device/preferences";
import type { CardId, Expansion, RuleSet, Rules } from "../../types";
import { Button } from "../../ui/Button";
import { CardIcon } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Stepper, Switch } from "../../ui/fields";
import { cardName, listOf, t } from "../../words";
import { EXPANSIONS } from "./Boxes";
import { EditionChoice } from "./choices";
import { countsWith, mayBeCounted, stepCount } from "./ownDeck";
import { useRuleSet } from "./ruleSet";

const SWITCHES = ["attacks_stack", "any_pairs", "triples", "five_different"] as const;
const MOST_OF_A_CARD = 99;

/** The cards whose counts may be set, box by box, the edition's own first. */
function countedCards({ expansions }: Rules): [Expansion | undefined, CardId[]][] {
  const cards = CARD_IDS.filter((card) => mayBeCounted(card, expansions));
  return [undefined, ...EXPANSIONS].map((box) => [box, cards.filter((card) => factsOf(card).box === box)]);
}

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function RulesEditor({ session, table }: AtTable) {
  const [open, setOpen] = useState(false);
  const { edition, expansions } = table.rules;
  const changes = Object.keys(table.house_rules).map((key) => t(`house.changed.${key}`));

  // A house rule that one edition plays anyway must still be there after a look at that edition.
  const last = Object.entries(hosting.value.rules ?? {});
  const isThisTables = last.every(([key, value]) => same(value, table.rules[key as keyof Rules]));
  const own = { ...(isThisTables && hosting.value.rules), ...table.house_rules };

  async function apply(rules: Partial<Rules>) {
    const changed = await session.change({ rules });
    if (changed) hosting.value = { ...hosting.value, rules: { ...rules, cards: changed.rules.cards } };
    return changed;
  }

  async function save(rules: Partial<Rules>) {
    const changed = await apply(rules);
    if (!changed) return;
    hosting.value = { ...hosting.value, rules: { ...changed.house_rules, edition, expansions } };
    setOpen(false);
  }

  return (
    <>
      <EditionChoice
        edition={edition}
        expansions={expansions}
        onEdition={(chosen) => apply({ ...own, edition: chosen, expansions })}
        onExpansions={(chosen) =>
          apply({ ...own, edition, expansions: chosen, cards: countsWith(chosen, table.rules) })
        }
      />
      <Button icon="cards" onClick={() => setOpen(true)}>
        {t("house.title")}
        {changes.length > 0 && <small>{t("house.changes", { rules: listOf(changes) })}</small>}
      </Button>
      {open && (
        <Dialog title={t("house.title")} onClose={() => setOpen(false)}>
          <HouseRules current={table} players={Math.max(2, table.players.length)} onApply={save} />
        </Dialog>
      )}
    </>
  );
}

interface HouseRulesProps {
  current: RuleSet;
  players: number;
  onApply: (rules: Partial<Rules>) => Promise<void>;
}

/** A draft of the rules, which the server checks at each change, so that it may pass through a bad deck. */
export function HouseRules({ current, players, onApply }: HouseRulesProps) {
  const [rules, setRules] = useState(current.rules);
  const verdict = useRuleSet(rules, players);
  const problem = verdict && "failure" in verdict ? failureText(verdict.failure) : "";
  const deck = verdict && "deck" in verdict ? verdict.deck : undefined;
  const countOf = (card: CardId) => (deck ? deck[card] : (rules.cards[card] ?? current.deck[card])) ?? 0;
  const capped = deck && countsIn(rules.cards).find(([card, count]) => count > countOf(card))?.[0];
  const usual = useRuleSet({ ...rules, deal: 0, cards: {} }, players);
  const isUsual = ([card, count]: [CardId, number]) =>
    usual && "deck" in usual && count === (usual.deck[card] ?? 0);
  const cards = Object.fromEntries(countsIn(rules.cards).filter((entry) => !isUsual(entry)));
  const change = (part: Partial<Rules>) => setRules({ ...rules, ...part });

  return (
    <>
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={t(`house.${name}`)}
          detail={t(`rules.${name}`)}
          checked={rules[name]}
          onChange={(on) => change({ [name]: on })}
        />
      ))}
      <Stepper
        label={t("house.deal")}
        value={rules.deal}
        min={0}
        max={MOST_OF_A_CARD}
        onChange={(deal) => change({ deal })}
      />
      <details open={Object.keys(current.rules.cards).length > 0}>
        <summary>{t("house.deck")}</summary>
        {countedCards(rules).map(([box, counted]) => (
          <div key={box}>
            {box && <h3>{t(`edition.${box}`)}</h3>}
            {counted.map((card) => (
              <Stepper
                key={card}
                label={cardName(card)}
                value={countOf(card)}
                min={0}
                max={factsOf(card).counts?.at(-1) ?? MOST_OF_A_CARD}
                onChange={(count) =>
                  change({ cards: { ...rules.cards, [card]: stepCount(card, countOf(card), count) } })
                }
              >
                <CardIcon card={card} />
              </Stepper>
            ))}
          </div>
        ))}
      </details>
      <div class="dialog-foot stack">
        <p class="warning" role="status">
          {capped ? t("house.capped", { card: cardName(capped), count: countOf(capped), players }) : problem}
        </p>
        <div class="row">
          <Button onClick={() => onApply({ edition: rules.edition, expansions: rules.expansions })}>
            {t("house.reset")}
          </Button>
          <Button
            tone="main"
            action="save"
            disabled={problem !== ""}
            onClick={() => onApply({ ...rules, cards })}
          >
            {t("house.save")}
          </Button>
        </div>
      </div>
    </>
  );
}
