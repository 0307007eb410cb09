import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Logo } from "../../art";
import { keepAwake } from "../../device/feedback";
import { Loading, Problem } from "../../ui/Page";
import { refusalText, t } from "../../words";
import { Invite } from "../lobby/Invite";
import { Players } from "../lobby/Players";
import { RulesSummary } from "../lobby/RulesSummary";
import { Offline, useSession } from "../table/useSession";
import { TvGame } from "./TvGame";
import "./tv.css";

export interface TvProps {
  code: string;
  strip?: ComponentChildren;
  /** A tournament's last table. */
  isFinal?: boolean;
}

export function Tv({ code, strip, isFinal }: TvProps) {
  const session = useSession(code, true);
  useEffect(keepAwake, []);
  const table = session.main.shown.value;
  const refusal = session.shutOut.value;
  if (refusal?.code === "table_locked") return <Loading text={t("tv.locked")} />;
  if (refusal) return <Problem text={refusalText(refusal)} />;
  if (!table)
    return (
      <>
        <Loading />
        <Offline session={session} />
      </>
    );
  const { view, players } = table;
  // Nobody joins a quick match or a tournament's table by its link.
  const invite = session.mode.hasHost && <Invite session={session} brief />;
  return (
    <>
      {view ? (
        <TvGame key={table.game} {...{ session, table, view, strip, isFinal }} />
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
