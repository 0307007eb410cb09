import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Logo } from "../../art";
import { keepAwake } from "../../device/feedback";
import { Loading, Problem } from "../../ui/Page";
import { MuteButton } from "../../ui/Preferences";
import { refusalText, t } from "../../words";
import { Invite } from "../lobby/Invite";
import { RulesSummary } from "../lobby/Lobby";
import { Players } from "../lobby/Players";
import { Countdown } from "../play/Countdown";
import { StartsIn } from "../play/NextGame";
import { Scores } from "../play/results/Scores";
import { storyCaption } from "../table/captions";
import { Dock } from "../table/Dock";
import { Victory } from "../table/Felt";
import { Table } from "../table/Table";
import { Offline, useSession } from "../table/useSession";
import "./tv.css";

export interface TvProps {
  code: string;
  strip?: ComponentChildren;
}

export function Tv({ code, strip }: TvProps) {
  const session = useSession(code, true);
  useEffect(keepAwake, []);
  const { deadline } = session.main;
  const table = session.main.table.value;
  if (session.shutOut.value) return <Problem text={refusalText(session.shutOut.value)} />;
  if (!table) return <Loading />;
  const { view, players, clock } = table;
  // Nobody joins a quick match or a tournament's table by its link.
  const invite = session.mode.hasHost && <Invite session={session} brief />;
  const names = players.map((player) => player.name);
  const paused = { title: t("pause.title"), detail: t("pause.detail") };
  return (
    <>
      {view ? (
        <Table
          key={table.game}
          class="tv"
          players={players}
          view={view}
          reactions={session.reactions.value}
          match={session.mode.inContest ? undefined : table}
          strip={strip}
          middle={
            view.winner === null ? undefined : (
              <div class="tv-results">
                {table.champion === null && <Victory view={view} players={players} />}
                {!session.mode.inContest && <Scores table={table} />}
                {table.starts_in !== null && <StartsIn session={session} />}
              </div>
            )
          }
          side={invite}
          after={<MuteButton />}
        >
          {view.winner === null && (
            <Dock
              caption={table.paused ? paused : storyCaption(view, names)}
              extra={
                clock &&
                clock.kind !== "idle" && <Countdown key={deadline} clock={clock} deadline={deadline} />
              }
            />
          )}
        </Table>
      ) : (
        <main class="tv-lobby">
          <div class="stack">
            <h1 class="brand">
              <Logo />
              Gatitos
            </h1>
            {invite && (
              <section class="panel stack">
                <h2>{t("tv.join")}</h2>
                {invite}
              </section>
            )}
          </div>
          <section class="panel stack">
            <h2>{t("lobby.players", { count: players.length, most: table.max_players })}</h2>
            <Players session={session} table={table} />
            <RulesSummary table={table} />
          </section>
        </main>
      )}
      <Offline session={session} />
    </>
  );
}
