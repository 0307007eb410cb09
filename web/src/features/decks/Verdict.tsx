import { failureText } from "../../client/api";
import type { Deck } from "../../types";
import { Button } from "../../ui/Button";
import { cardName, percent, refusalText, t } from "../../words";
import { span } from "./deck";
import { changedParts, countsOf, type Draft, draftOf, mostOf, type Part } from "./draft";
import type { Answered } from "./ruleSet";
import { minutesOf, useTrial } from "./trial";

const MOST_BATCHES = 20;

export function partName(part: Part): string {
  return part === "deal" ? t("editor.deal") : cardName(part);
}

/** Its count at each size of table, or the one count that they all have. */
export function bySize(draft: Draft, part: Part): string {
  const counts = countsOf(draft, part);
  const listed = new Set(counts).size === 1 ? counts[0] : counts.join(", ");
  return t("editor.by_size", { counts: listed, players: span(draft.least, mostOf(draft)) });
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
    const named = changedParts(draft, mended).map((part) => `${partName(part)}: ${bySize(mended, part)}`);
    return (
      <div class="verdict">
        <p role="status">
          <span class="warning">{refusalText(checked.fault)}</span>
          <small>→ {named.join("; ")}</small>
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
    margin: Math.ceil(196 * Math.sqrt((size - 1) / size ** 2 / trial.games)), // in points, 19 times in 20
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
