import { useState } from "preact/hooks";
import { api, attempt } from "../../client/api";
import { identity } from "../../client/tables";
import { keepEntry } from "../../device/tournaments";
import { navigate } from "../../router";
import type { Rules } from "../../types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Stepper, Switch } from "../../ui/fields";
import { useDraft } from "../../ui/hooks";
import { Page } from "../../ui/Page";
import { Profile } from "../../ui/Profile";
import { t } from "../../words";
import { EditionChoice } from "../lobby/choices";
import { HouseRules } from "../lobby/RulesEditor";
import { useRuleSet } from "../lobby/ruleSet";
import "./news";

const TABLE_SIZE = 5;
const MOST_ROUNDS = 10;

interface Plan {
  knockout: boolean;
  rounds: number;
  plays: boolean;
  rules: Partial<Rules>;
}

const USUAL: Plan = { knockout: false, rounds: 3, plays: true, rules: {} };

export function Setup() {
  const [plan, setPlan] = useDraft("tournament", USUAL);
  const [editing, setEditing] = useState(false);
  const { knockout, rounds, plays, rules } = plan;
  const change = (part: Partial<Plan>) => setPlan({ ...plan, ...part });
  const verdict = useRuleSet(rules, TABLE_SIZE);
  const ruleSet = verdict && "deck" in verdict ? verdict : undefined;
  const { edition = "classic", expansions = [] } = rules;

  async function create() {
    const body = { ...(plays && identity()), rules, rounds: knockout ? null : rounds };
    const { code, token } = await api("POST /tournaments", { body });
    keepEntry(code, { token, seen: Date.now() });
    navigate(`/t/${code}`, "replace");
  }

  async function keepRules(chosen: Partial<Rules>) {
    change({ rules: chosen });
    setEditing(false);
  }

  return (
    <Page title={t("cup.new")} class="lobby">
      <div class="columns">
        <section class="panel stack">
          <p>{t("cup.about")}</p>
          <Choice
            label={t("cup.format")}
            value={knockout}
            options={[
              [false, t("cup.format.points"), t("cup.format.points.detail")],
              [true, t("cup.knockout"), t("cup.knockout.detail")],
            ]}
            onChange={(knockout) => change({ knockout })}
          />
          {!knockout && (
            <Stepper
              label={t("cup.rounds")}
              value={rounds}
              min={1}
              max={MOST_ROUNDS}
              onChange={(rounds) => change({ rounds })}
            />
          )}
          <Switch label={t("cup.plays")} checked={plays} onChange={(plays) => change({ plays })} />
          {plays && <Profile />}
        </section>
        <section class="panel stack">
          <h2>{t("lobby.rules")}</h2>
          <EditionChoice
            edition={edition}
            expansions={expansions}
            onEdition={(edition) => change({ rules: { ...ruleSet?.house_rules, edition, expansions } })}
            onExpansions={(expansions) => change({ rules: { ...ruleSet?.house_rules, edition, expansions } })}
          />
          <Button
            icon="cards"
            onClick={() => (ruleSet || !verdict ? setEditing(true) : keepRules({ edition, expansions }))}
          >
            {t(ruleSet || !verdict ? "house.title" : "house.reset")}
          </Button>
        </section>
      </div>
      <div class="page-foot">
        <Button tone="main" action="create" onClick={() => attempt(create())}>
          {t("cup.create")}
        </Button>
      </div>
      {editing && ruleSet && (
        <Dialog title={t("house.title")} onClose={() => setEditing(false)}>
          <HouseRules current={ruleSet} players={TABLE_SIZE} onApply={keepRules} />
        </Dialog>
      )}
    </Page>
  );
}
