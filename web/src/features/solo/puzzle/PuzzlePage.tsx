import { useState } from "preact/hooks";
import { attempt } from "../../../client/api";
import { daysBefore, dayText, solvedCount, streak, useToday, weekday } from "../../../device/days";
import { puzzleOf } from "../../../device/progress";
import { Button, classes } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { t } from "../../../words";
import { Rivals } from "../rivals/Rivals";
import { SoloNav } from "../SoloNav";
import { Share } from "./Share";
import { playPuzzle } from "./start";

const DAYS_AT_A_TIME = 12;

function PastDay({ day }: { day: string }) {
  const { solved, misses } = puzzleOf(day);
  const state = solved ? "solved" : misses.length > 0 ? "tried" : null;
  return (
    <li data-day={day}>
      <Button class={classes(state)} onClick={() => attempt(playPuzzle(day))}>
        {dayText(day, { day: "numeric", month: "short" })}
        <small>{state ? t(`puzzle.day.${state}`) : dayText(day, { weekday: "long" })}</small>
      </Button>
    </li>
  );
}

/** A shared link names its day. Whoever sent it may live where it is already tomorrow. */
function dayIn(link: string | undefined, now: string): string {
  const linked = link?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? "";
  const isReal = !Number.isNaN(Date.parse(linked)) && daysBefore(linked, 0) === linked;
  return isReal && linked <= daysBefore(now, -1) ? linked : now;
}

export function PuzzlePage({ linked }: { linked?: string }) {
  const now = useToday();
  const day = dayIn(linked, now);
  const [shown, setShown] = useState(DAYS_AT_A_TIME);
  const { solved } = puzzleOf(day);
  const past = Array.from({ length: shown }, (_, index) => daysBefore(now, index + 1));
  return (
    <Page title={t("home.puzzle")} class="narrow solo">
      <section class="panel stack" data-today={day}>
        <div>
          <h2 class="day">{dayText(day, { weekday: "long", day: "numeric", month: "long" })}</h2>
          <small>{t("puzzle.difficulty", { level: weekday(day) })}</small>
        </div>
        <p>{t(solved ? "puzzle.done" : "puzzle.about")}</p>
        {solved ? <Share day={day} /> : <Rivals opponents={["sphinx"]} />}
        <Button
          tone={solved ? undefined : "main"}
          class={classes(!solved && "tall")}
          action="play-puzzle"
          onClick={() => attempt(playPuzzle(day))}
        >
          {t(solved ? "ladder.replay" : day === now ? "puzzle.play" : "puzzle.play.day")}
        </Button>
        <p class="figures">
          <span data-streak>{t("puzzle.streak", { count: streak(now) })}</span>
          <span>{t("puzzle.solved_count", { count: solvedCount() })}</span>
        </p>
      </section>
      <section class="panel stack">
        <h2>{t("puzzle.past")}</h2>
        <small>{t("puzzle.past.detail")}</small>
        <ul class="days">
          {past.map((other) => (
            <PastDay key={other} day={other} />
          ))}
        </ul>
        <Button tone="quiet" onClick={() => setShown(shown + DAYS_AT_A_TIME)}>
          {t("puzzle.earlier")}
        </Button>
      </section>
      <SoloNav from="puzzle" />
    </Page>
  );
}
