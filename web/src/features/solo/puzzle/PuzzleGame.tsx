import { useEffect } from "preact/hooks";
import { attempt } from "../../../client/api";
import type { AtTable } from "../../../client/session";
import { streak, today } from "../../../device/days";
import { puzzleOf, rememberMiss } from "../../../device/progress";
import { forgetSeat } from "../../../device/seats";
import { Link, rename } from "../../../router";
import type { TableView } from "../../../types";
import { classes, SteadyButton } from "../../../ui/Button";
import { t } from "../../../words";
import { eventText, isNews } from "../../../words/events";
import { Panel } from "../../play/frame";
import { Game } from "../../play/Game";
import { afterGameMs } from "../../play/solo";
import { Talk } from "../rivals/Talk";
import { Share } from "./Share";
import { Spread } from "./Spread";
import { type Standing, useStanding } from "./standing";
import { playPuzzle } from "./start";

export function PuzzleGame({ session, table, day }: AtTable & { day: string }) {
  const standing = useStanding(session.main, table);
  const lost = standing?.winning === false;
  const solved = table.view?.winner === 0 && !table.players[0].abandoned && !lost;
  useEffect(() => {
    if (!lost) return;
    rememberMiss(day, table.game as string);
    // The game stops where it was lost, and nothing leads back to it: not the address, nor the home page.
    session.change({ paused: true });
    rename("/solo/puzzle");
    const forget = () => forgetSeat(table.code);
    addEventListener("pagehide", forget);
    return () => {
      removeEventListener("pagehide", forget);
      forget();
    };
  }, [lost]);

  const cards = (
    <div class="open-table">
      {standing && (
        <>
          <Spread title={t("puzzle.hand", { name: table.players[1].name })} cards={standing.hands[1]} />
          <Spread title={t("puzzle.pile")} cards={standing.deck} isPile />
        </>
      )}
    </div>
  );
  return (
    <Game
      session={session}
      class={classes(!solved && "puzzle", lost && "lost")}
      strip={
        <Talk table={table} aim={t(solved ? "puzzle.solved" : lost ? "puzzle.slipped" : "puzzle.aim")} />
      }
      middle={solved ? undefined : cards}
      ending={lost ? <Lost table={table} day={day} standing={standing} /> : solved && <Solved day={day} />}
    />
  );
}

function Lost({ table, day, standing }: { table: TableView; day: string; standing: Standing }) {
  const names = table.players.map((player) => player.name);
  const { played, line } = standing;
  return (
    <Panel
      bare
      caption={{ title: t("puzzle.lost"), detail: t("puzzle.lost.detail") }}
      actions={
        <>
          <Link to="/solo/puzzle" class="button">
            {t("puzzle.leave")}
          </Link>
          <SteadyButton
            tone="main"
            action="again"
            ms={afterGameMs()}
            onClick={() => attempt(playPuzzle(day, table.code))}
          >
            {t("puzzle.again")}
          </SteadyButton>
        </>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="losing-line" tabIndex={0} aria-label={t("puzzle.lost.detail")}>
        {[...played, ...line].map(
          (event, index) =>
            isNews(event) && (
              <li key={index} class={index < played.length ? "played" : undefined}>
                {eventText(event, names, 0)}
              </li>
            ),
        )}
      </ol>
    </Panel>
  );
}

function Solved({ day }: { day: string }) {
  const { misses, timely } = puzzleOf(day);
  const title = t("puzzle.solved_in", { count: misses.length + 1 });
  return (
    <Panel
      bare
      caption={{ title, detail: timely ? t("puzzle.streak", { count: streak(today()) }) : undefined }}
      actions={
        <Link to="/solo/puzzle" class="button main">
          {t("puzzle.more")}
        </Link>
      }
    >
      <div class="over">
        <Share day={day} />
      </div>
    </Panel>
  );
}
