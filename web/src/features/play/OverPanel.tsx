import type { ComponentChildren } from "preact";
import { attempt } from "../../client/api";
import type { Session } from "../../client/session";
import { playBots } from "../../client/tables";
import { Link } from "../../router";
import type { TableView } from "../../types";
import { Glyph, SteadyButton } from "../../ui/Button";
import { listOf, t } from "../../words";
import { nextGameHasRoom } from "../table/people";
import { AnotherMatch } from "./AnotherMatch";
import { Panel, Waiting } from "./frame";
import { NextGame, nextGameName, StartsIn } from "./NextGame";
import { Scores } from "./results/Scores";
import { results } from "./resultsChunk";
import { afterGameMs, restorePace } from "./solo";

interface OverPanelProps {
  session: Session;
  table: TableView;
  /** What someone without a seat is offered. */
  watcher: ComponentChildren;
}

export function OverPanel({ session, table, watcher }: OverPanelProps) {
  const guided = session.mode.coached;
  const joining = table.queue.slice(0, Math.max(table.queue_seats, 0));
  const champion = table.players[table.champion ?? -1];
  const title = champion ? t("match.champion", { name: champion.name }) : t("over.score");
  const goal = table.first_to ? t("match.first_to", { count: table.first_to }) : t("over.detail");
  const detail = joining.length > 0 ? t("watch.queue", { names: listOf(joining) }) : goal;
  const StandingsButton = guided ? undefined : results()?.StandingsButton;
  const staying = table.players.filter((player) => !player.left).length + joining.length;
  const toLobby = () => leaveFor(() => session.asHost("POST /lobby"));

  async function leaveFor(next: () => Promise<unknown>) {
    await restorePace(session, table);
    await next();
  }

  function actions() {
    if (guided) {
      return (
        <SteadyButton tone="main" action="play-bots" ms={afterGameMs()} onClick={() => attempt(playBots())}>
          {t("guide.play")}
        </SteadyButton>
      );
    }
    const alone = table.players.every((player, seat) => player.bot || player.left || session.at(seat));
    const isSeated = table.players.some((_, seat) => session.at(seat));
    if (isSeated && !(session.host && alone)) return <NextGame session={session} table={table} />;
    if (!session.host) {
      if (table.starts_in !== null && !watcher && nextGameHasRoom(table))
        return <StartsIn session={session} />;
      const news = nextGameHasRoom(table) ? t("watch.queued") : t("watch.full");
      return watcher || <Waiting>{news}</Waiting>;
    }
    if (staying < table.min_players) {
      return (
        <SteadyButton tone="main" action="find-players" ms={afterGameMs()} onClick={toLobby}>
          {t("over.find_players")}
        </SteadyButton>
      );
    }
    return (
      <SteadyButton
        tone="main"
        action="rematch"
        ms={afterGameMs()}
        onClick={() => leaveFor(() => session.start())}
      >
        {nextGameName(table)}
      </SteadyButton>
    );
  }

  return (
    <Panel
      caption={guided ? { title: t("guide.over"), detail: t("guide.over.detail") } : { title, detail }}
      actions={actions()}
    >
      <div class="over">
        {!guided && <Scores table={table} brief />}
        <div class="row">
          <Link to={`/g/${table.game}`} class="button">
            <Glyph name="replay" />
            <span>{t("over.replay")}</span>
          </Link>
          {session.host && !guided && (
            <SteadyButton action="lobby" ms={afterGameMs()} onClick={toLobby}>
              {t("over.lobby")}
            </SteadyButton>
          )}
          {session.mode.seeksPlayers && table.you !== null && <AnotherMatch session={session} />}
          {!guided && (
            <span class="round standings-slot">
              {StandingsButton && <StandingsButton session={session} table={table} />}
            </span>
          )}
        </div>
      </div>
    </Panel>
  );
}
