import { useState } from "preact/hooks";
import { attempt } from "../../../client/api";
import { puzzleOf } from "../../../device/progress";
import { Button, classes } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { t } from "../../../words";
import { Rivals } from "../rivals/Rivals";
import { SoloNav } from "../SoloNav";
import { daysBefore, dayText, solvedCount, streak, useToday, weekday } from "./days";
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

export function PuzzlePage() {
  const day = useToday();
  const [shown, setShown] = useState(DAYS_AT_A_TIME);
  const { solved } = puzzleOf(day);
  const past = Array.from({ length: shown }, (_, index) => daysBefore(day, index + 1));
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
          {t(solved ? "ladder.replay" : "puzzle.play")}
        </Button>
        <p class="figures">
          <span data-streak>{t("puzzle.streak", { count: streak(day) })}</span>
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
