import { useRef } from "preact/hooks";
import { homeHost } from "../../client/transports";
import { copyFrom } from "../../device/clipboard";
import { download } from "../../device/download";
import { language } from "../../device/preferences";
import { toast } from "../../toast";
import type { FinishedGame } from "../../types";
import { Button } from "../../ui/Button";
import { t } from "../../words";

function save({ id, record }: FinishedGame): void {
  download(`gatitos-${id}.json`, new Blob([JSON.stringify(record)], { type: "application/json" }));
}

interface KeepProps {
  game: FinishedGame;
  step: number;
}

/** The game's link, if it has one, and the record to keep for good. */
export function Keep({ game, step }: KeepProps) {
  return (
    <div class="panel stack">
      <h2>{t("replay.keep")}</h2>
      {homeHost.can("invite") ? <GameLink game={game} step={step} /> : <p>{t("server.replay")}</p>}
      <Button icon="download" action="download" onClick={() => save(game)}>
        {t("replay.download")}
      </Button>
    </div>
  );
}

function GameLink({ game, step }: KeepProps) {
  const field = useRef<HTMLInputElement>(null);
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "long" });

  async function copy() {
    if (field.current && (await copyFrom(field.current))) toast(t("invite.copied"));
  }

  return (
    <>
      <div class="entry">
        <label class="field">
          <span>{t("replay.link")}</span>
          <input ref={field} readOnly value={`${game.link}${step > 0 ? `#${step}` : ""}`} />
        </label>
        <Button icon="copy" onClick={copy}>
          {t("invite.copy")}
        </Button>
      </div>
      {game.expires !== null && <p>{t("replay.expires", { date: dates.format(game.expires * 1000) })}</p>}
    </>
  );
}
