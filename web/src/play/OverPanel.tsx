import type { ComponentChildren } from "preact";
import { attempt } from "../net/api";
import type { Session } from "../net/session";
import { playBots } from "../net/tables";
import { Link } from "../router";
import { hostOf } from "../table/people";
import type { Player, TableState } from "../types";
import { Button, Glyph } from "../ui/Button";
import { Face } from "../ui/Card";

import { listOf, t } from "../words";
import { Panel, SteadyButton, Waiting } from "./frame";
import { restorePace } from "./solo";

/** The last tap of a game must not start the next. */
const PAUSE_MS = 900;

export function Scores({ players }: { players: Player[] }) {
  const ranked = players.filter((player) => !player.left).sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
  return (
    <ol class={ranked.length > 5 ? "scores many" : "scores"} aria-label={t("over.score")}>
      {ranked.map(({ name, avatar, wins = 0 }) => (
        <li key={name}>
          <Face avatar={avatar} />
          <bdi>{name}</bdi>
          <b role="img" aria-label={t("over.wins", { count: wins })}>
            {wins}
          </b>
        </li>
      ))}
    </ol>
  );
}

interface OverPanelProps {
  session: Session;
  table: TableState;
  /** What someone without a seat is offered. */
  watcher: ComponentChildren;
}

export function OverPanel({ session, table, watcher }: OverPanelProps) {
  const guided = session.mode === "guide";
  const detail = table.queue.length > 0 ? t("watch.queue", { names: listOf(table.queue) }) : t("over.detail");

  async function leaveFor(next: () => Promise<unknown>) {
    await restorePace(session, table);
    await next();
  }

  function actions() {
    if (guided) {
      return (
        <SteadyButton tone="main" action="play-bots" ms={PAUSE_MS} onClick={() => attempt(playBots())}>
          {t("guide.play")}
        </SteadyButton>
      );
    }
    if (!session.host) {
      return watcher || <Waiting>{t("over.waiting", { name: hostOf(table) })}</Waiting>;
    }
    return (
      <SteadyButton
        tone="main"
        action="rematch"
        ms={PAUSE_MS}
        onClick={() => leaveFor(() => session.start())}
      >
        {t("over.rematch")}
      </SteadyButton>
    );
  }

  return (
    <Panel caption={{ title: t("over.score"), detail }} actions={actions()}>
      <div class="over">
        <Scores players={table.players} />
        <div class="row">
          <Link to={`/g/${table.game}`} class="button">
            <Glyph name="replay" />
            <span>{t("over.replay")}</span>
          </Link>
          {session.host && !guided && (
            <Button action="lobby" onClick={() => leaveFor(() => session.asHost("POST", "/lobby"))}>
              {t("over.lobby")}
            </Button>
          )}
        </div>
      </div>
    </Panel>
  );
}
