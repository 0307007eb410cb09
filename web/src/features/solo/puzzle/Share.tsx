import { useEffect, useRef, useState } from "preact/hooks";
import { homePage, ownHomePage } from "../../../client/homePage";
import { copyFrom } from "../../../device/clipboard";
import { streak, today } from "../../../device/days";
import { puzzleOf } from "../../../device/progress";
import { toast } from "../../../toast";
import { Button } from "../../../ui/Button";
import { t } from "../../../words";

const MOST_BANGS = 8;

/** A solved puzzle's result, which names no card and no move. */
export function Share({ day }: { day: string }) {
  const field = useRef<HTMLInputElement>(null);
  const { misses, timely } = puzzleOf(day);
  const run = timely && day === today() ? streak(day) : 0;
  const tries = `${"💥".repeat(Math.min(misses.length, MOST_BANGS))}😺`;
  const [home, setHome] = useState(ownHomePage);
  useEffect(() => void homePage().then(setHome), []);
  const text = `${t("puzzle.shared", { day, tries })}${run > 1 ? ` 🔥${run}` : ""} ${home}#/solo/puzzle/${day}`;

  async function share() {
    try {
      await navigator.share({ text });
    } catch (failure) {
      const declined = failure instanceof DOMException && failure.name === "AbortError";
      if (!declined && field.current && (await copyFrom(field.current))) toast(t("puzzle.copied"));
    }
  }

  return (
    <div class="entry">
      <label class="field">
        <span>{t("puzzle.result")}</span>
        <input ref={field} readOnly value={text} />
      </label>
      <Button icon="share" action="share" label={t("puzzle.share")} onClick={share} />
    </div>
  );
}
