import { useRef, useState } from "preact/hooks";
import { CARD_COLORS } from "../art";
import { isKitten } from "../cards";
import { hosting } from "../device/preferences";
import { api, failureText } from "../net/api";
import type { AtTable } from "../net/session";
import type { CardId, RuleSet, Rules } from "../types";
import { Button } from "../ui/Button";
import { CardIcon } from "../ui/Card";
import { Dialog } from "../ui/Dialog";
import { Stepper, Switch } from "../ui/fields";
import { cardName, t } from "../words";
import { EditionChoice } from "./choices";

const SWITCHES = ["attacks_stack", "any_pairs", "triples", "five_different"] as const;
const COUNTED_CARDS = Object.keys(CARD_COLORS).filter((card) => !isKitten(card));
const MOST_OF_A_CARD = 99;

export function RulesEditor({ session, table }: AtTable) {
  const [open, setOpen] = useState(false);
  const { edition, expansions } = table.rules;

  async function apply(rules: Partial<Rules>) {
    if (!(await session.change({ rules }))) return;
    hosting.value = { ...hosting.value, rules };
    setOpen(false);
  }

  return (
    <>
      <EditionChoice
        edition={edition}
        imploding={expansions.includes("imploding")}
        onEdition={(chosen) => apply({ edition: chosen, expansions })}
        onImploding={(on) => apply({ ...table.rules, expansions: on ? ["imploding"] : [] })}
      />
      <Button icon="cards" onClick={() => setOpen(true)}>
        {t("house.title")}
      </Button>
      {open && (
        <Dialog title={t("house.title")} onClose={() => setOpen(false)}>
          <HouseRules current={table} players={Math.max(2, table.players.length)} onApply={apply} />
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
function HouseRules({ current, players, onApply }: HouseRulesProps) {
  const [rules, setRules] = useState(current.rules);
  const [problem, setProblem] = useState("");
  const latest = useRef(rules);
  const countOf = (card: CardId) => rules.cards[card] ?? current.deck[card] ?? 0;

  async function change(part: Partial<Rules>) {
    const draft = { ...rules, ...part };
    latest.current = draft;
    setRules(draft);
    const verdict = await api("POST", "/rules", { body: { rules: draft, players } }).then(
      () => "",
      failureText,
    );
    if (latest.current === draft) setProblem(verdict);
  }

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
        {COUNTED_CARDS.map((card) => (
          <Stepper
            key={card}
            label={cardName(card)}
            value={countOf(card)}
            min={0}
            max={MOST_OF_A_CARD}
            onChange={(count) => change({ cards: { ...rules.cards, [card]: count } })}
          >
            <CardIcon card={card} />
          </Stepper>
        ))}
      </details>
      <div class="dialog-foot stack">
        <p class="warning" role="status">
          {problem}
        </p>
        <div class="row">
          <Button onClick={() => onApply({ edition: rules.edition, expansions: rules.expansions })}>
            {t("house.reset")}
          </Button>
          <Button tone="main" action="save" disabled={problem !== ""} onClick={() => onApply(rules)}>
            {t("house.save")}
          </Button>
        </div>
      </div>
    </>
  );
}
