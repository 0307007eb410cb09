import { useState } from "preact/hooks";
import { attempt, failureText } from "../../../client/api";
import { climbed } from "../../../device/progress";
import { Button, classes, Glyph } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Loading, Page, Problem } from "../../../ui/Page";
import { t } from "../../../words";
import { OpponentFace } from "../rivals/Rivals";
import { SoloNav } from "../SoloNav";
import { Briefing, rungTitle, Star } from "./Briefing";
import { nextRung, playRung, type Rung, triesAt, useRungs } from "./rungs";

function PlayRung({ rung }: { rung: Rung }) {
  const count = triesAt(rung.id);
  return (
    <Button tone="main" class="tall" action="play-rung" onClick={() => attempt(playRung(rung.id))}>
      {t("ladder.play")}
      {count > 0 && <small>{t("ladder.tries", { count })}</small>}
    </Button>
  );
}

export function LadderPage() {
  const { rungs, failure } = useRungs();
  const [open, setOpen] = useState<Rung | null>(null);
  if (!rungs) return failure ? <Problem text={failureText(failure)} /> : <Loading />;
  const next = nextRung(rungs);
  const won = rungs.filter(({ id }) => climbed.value[id]);
  const stars = won.filter(({ id }) => climbed.value[id].met).length;
  return (
    <Page title={t("home.ladder")} class="narrow solo">
      <section class="panel stack next-rung">
        <h2>{next ? rungTitle(rungs, next) : t("ladder.top")}</h2>
        {next ? <Briefing rung={next} /> : <p>{t("ladder.top.detail")}</p>}
        {next && <PlayRung rung={next} />}
      </section>
      <section class="panel stack">
        <h2>{t("ladder.all")}</h2>
        <p>{t("ladder.tally", { won: won.length, all: rungs.length, stars })}</p>
        <ol class="rungs">
          {rungs.map((rung) => {
            const result = climbed.value[rung.id];
            return (
              <li key={rung.id} class={classes(result && "won")} aria-current={rung === next && "step"}>
                <button type="button" data-rung={rung.id} onClick={() => setOpen(rung)}>
                  <OpponentFace opponent={rung.rivals[0]} />
                  <b>{rungTitle(rungs, rung)}</b>
                  {rung === next && <span class="tag">{t("ladder.next")}</span>}
                  {result && (
                    <span role="img" aria-label={t("history.won")}>
                      <Glyph name="check" />
                    </span>
                  )}
                  {result && <Star met={result.met} />}
                </button>
              </li>
            );
          })}
        </ol>
      </section>
      <SoloNav from="ladder" />
      {open && (
        <Dialog title={rungTitle(rungs, open)} onClose={() => setOpen(null)}>
          <Briefing rung={open} />
          <div class="dialog-foot stack">
            <PlayRung rung={open} />
          </div>
        </Dialog>
      )}
    </Page>
  );
}
