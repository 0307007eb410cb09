import { failureText } from "../../client/api";
import { language } from "../../device/preferences";
import type { Deck } from "../../types";
import { Button } from "../../ui/Button";
import { cardName, percent, refusalText, t } from "../../words";
import { type Draft, differences, draftOf, type Part } from "./draft";
import type { Answered } from "./ruleSet";
import { minutesOf, useTrial } from "./trial";

const MOST_BATCHES = 20;
const CHANGES_NAMED = 2;

export function partName(part: Part): string {
  return part === "deal" ? t("editor.deal") : cardName(part);
}

interface VerdictProps {
  rules: Deck;
  report: Answered<"POST /decks">;
  draft: Draft;
  size: number;
  onMend: (mended: Draft) => void;
  onSave: () => unknown;
}

/** How the deck plays, and Save; or why it can't be played, and the way to mend it. */
export function Verdict({ rules, report, draft, size, onMend, onSave }: VerdictProps) {
  const checked = report && "recipe" in report ? report : undefined;
  const trial = useTrial(checked && !checked.fault ? rules : undefined, size, MOST_BATCHES);
  if (checked?.fault && checked.mended) {
    const mended = draftOf(checked.mended);
    const all = differences(draft, mended);
    const named = all
      .slice(0, CHANGES_NAMED)
      .map(({ part, ...change }) => t("editor.change", { what: partName(part), ...change }));
    if (all.length > CHANGES_NAMED)
      named.push(t("editor.more_changes", { count: all.length - CHANGES_NAMED }));
    return (
      <div class="verdict">
        <p role="status">
          <span class="warning">{refusalText(checked.fault)}</span>
          <small>→ {named.join(", ")}</small>
        </p>
        <Button key="mend" tone="go" action="mend" onClick={() => onMend(mended)}>
          {t("editor.mend")}
        </Button>
      </div>
    );
  }
  const figures = trial && {
    minutes: minutesOf(trial),
    share: percent(trial.starter_wins / trial.games),
    even: percent(1 / size),
    games: trial.games.toLocaleString(language.value),
  };
  const waiting = report && "failure" in report ? failureText(report.failure) : t("editor.trying");
  return (
    <div class="verdict">
      <p data-trial={trial?.games}>{figures ? t("editor.trial", figures) : waiting}</p>
      <Button key="save" tone="main" action="save" onClick={onSave}>
        {t("editor.save")}
      </Button>
    </div>
  );
}
