import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { attempt } from "../../client/api";
import { isOpen } from "../../client/catchUp";
import { streak, useToday } from "../../device/days";
import { playedGames } from "../../device/games";
import { climbed, puzzleOf, puzzles } from "../../device/progress";
import { type Held, heldTables } from "../../device/seats";
import { openTournaments } from "../../device/tournaments";
import { RUNGS } from "../../generated/ladder";
import { Link } from "../../router";
import { Button, classes, Glyph } from "../../ui/Button";
import { t } from "../../words";
import { startGuide } from "../play/guide";
import { WayBack } from "./WayBack";

type Latest = [string, Held] | undefined;

function openTables(): [string, Held][] {
  return heldTables().filter(([, seats]) => seats.status && isOpen(seats));
}

/** As the page was first drawn. What is learned later goes below, where it moves no button under a finger. */
export function useLatestTable(): Latest {
  return useRef(openTables().find(([, seats]) => seats.status !== "over")).current;
}

interface StripProps {
  latest: Latest;
  tournamentNews: () => ComponentType<{ code: string }> | undefined;
}

/** For a first visit, the lesson. For someone who returns, where they left off. */
export function Strip({ latest, tournamentNews }: StripProps) {
  const tournament = useRef(openTournaments().at(-1)).current;
  const rungs = Object.keys(climbed.value).length;
  const hasPlayed = useRef(playedGames.value.length + rungs + Object.keys(puzzles.value).length > 0).current;
  const next = RUNGS.findIndex((id) => !climbed.value[id]) + 1;
  const HomeNews = tournament && tournamentNews();
  const day = useToday();
  const run = streak(day);
  const climb = () => attempt(import("../solo").then((solo) => solo.playNextRung()));
  return (
    <div class="strip">
      {tournament && (
        <Link to={`/t/${tournament}`} class="button resume">
          <Glyph name="trophy" />
          <span>
            {t("resume.tournament", { code: tournament })}
            <small>{HomeNews && <HomeNews code={tournament} />}&nbsp;</small>
          </span>
        </Link>
      )}
      {latest && (
        <div class={classes(!openTables().some(([code]) => code === latest[0]) && "gone")}>
          <WayBack code={latest[0]} seats={latest[1]} />
        </div>
      )}
      {hasPlayed ? (
        <div class="row">
          <Link to="/solo/puzzle" class="button resume">
            <Glyph name={puzzleOf(day).solved ? "check" : "hint"} />
            <span>
              {t("home.puzzle")}
              <small data-streak>{run > 0 ? t("home.streak", { count: run }) : t("home.streak.none")}</small>
            </span>
          </Link>
          <Button icon="play" class="resume" action="next-rung" onClick={climb}>
            {t("home.ladder")}
            <small>{next > 0 ? t("home.climb", { rung: next }) : t("home.climbed")}</small>
          </Button>
        </div>
      ) : (
        <Button icon="help" action="guide" onClick={() => attempt(startGuide())}>
          {t("home.first")}
        </Button>
      )}
    </div>
  );
}

export function OtherTables({ latest }: { latest: Latest }) {
  const others = openTables().filter(([code]) => code !== latest?.[0]);
  if (others.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("resume.title")}</h2>
      {others.map(([code, seats]) => (
        <WayBack key={code} code={code} seats={seats} />
      ))}
    </section>
  );
}
