import { api, attempt } from "../../client/api";
import { identity } from "../../client/tables";
import { keepEntry } from "../../device/tournaments";
import { navigate } from "../../router";
import type { Deck } from "../../types";
import { Button } from "../../ui/Button";
import { Choice, Stepper, Switch } from "../../ui/fields";
import { useDraft } from "../../ui/hooks";
import { Page } from "../../ui/Page";
import { Profile } from "../../ui/Profile";
import { t } from "../../words";
import { DeckButton } from "../decks/DeckButton";
import "./news";

const TABLE_SIZE = 5;
const MOST_ROUNDS = 10;

interface Plan {
  knockout: boolean;
  rounds: number;
  plays: boolean;
  rules: Deck;
}

const USUAL: Plan = { knockout: false, rounds: 3, plays: true, rules: {} };

export function Setup() {
  const [plan, setPlan] = useDraft("tournament", USUAL);
  const { knockout, rounds, plays, rules } = plan;
  const change = (part: Partial<Plan>) => setPlan({ ...plan, ...part });

  async function create() {
    const body = { ...(plays && identity()), rules, rounds: knockout ? null : rounds };
    const { code, token } = await api("POST /tournaments", { body });
    keepEntry(code, { token, seen: Date.now() });
    navigate(`/t/${code}`, "replace");
  }

  function choose(chosen: Deck) {
    change({ rules: chosen });
    return true;
  }

  return (
    <Page title={t("cup.new")} class="lobby narrow">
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
      <div class="page-foot">
        <DeckButton deck={rules} players={TABLE_SIZE} needs="tournament" onChoose={choose} />
        <Button tone="main" action="create" onClick={() => attempt(create())}>
          {t("cup.create")}
        </Button>
      </div>
    </Page>
  );
}
