import { useState } from "preact/hooks";
import { today } from "../../../device/days";
import { download } from "../../../device/download";
import { exportProgress, importProgress, UnfitFile } from "../../../device/store/progressFile";
import { Button, Glyph } from "../../../ui/Button";
import { t } from "../../../words";

export function Backup() {
  const [outcome, setOutcome] = useState<{ text: string; failed?: boolean } | null>(null);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      setOutcome({ text: t("archive.imported", await importProgress(file)) });
    } catch (failure) {
      if (!(failure instanceof UnfitFile)) throw failure;
      const reason = t(`archive.${failure.problem}`, { part: failure.part });
      setOutcome({ text: t("archive.refused", { file: file.name, reason }), failed: true });
    } finally {
      input.value = "";
    }
  }

  return (
    <section class="panel stack backup">
      <h2>{t("archive.title")}</h2>
      <p>{t("archive.about")}</p>
      <div class="row">
        <Button
          icon="download"
          action="export"
          onClick={() => download(`gatitos-progress-${today()}.json`, exportProgress())}
        >
          {t("archive.export")}
        </Button>
        <label class="button file">
          <Glyph name="folder" />
          <span>{t("archive.import")}</span>
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
      </div>
      {outcome && (
        <p
          key={outcome.text}
          class={outcome.failed ? "warning" : undefined}
          role="alert"
          ref={(line) => line?.scrollIntoView({ block: "nearest" })}
        >
          {outcome.text}
        </p>
      )}
    </section>
  );
}
