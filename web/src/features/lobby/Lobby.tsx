import { useState } from "preact/hooks";
import type { AtTable } from "../../client/session";
import { leave } from "../../client/tables";
import { Button } from "../../ui/Button";
import { Loading, Page } from "../../ui/Page";
import { refusalText, t } from "../../words";
import { nextGameHasRoom } from "../table/people";
import { RulesDialog } from "../table/RulesDialog";
import { Invite } from "./Invite";
import { JoinForm } from "./JoinForm";
import { MatchLength } from "./MatchLength";
import { Access, Pace } from "./Pace";
import { AddPlayers, Players } from "./Players";
import { RulesSummary } from "./RulesSummary";
import { social } from "./socialChunk";
import { TableDeck } from "./TableDeck";

export function Lobby({ session, table }: AtTable) {
  if (session.mode.hasHost) return <HostedLobby session={session} table={table} />;
  const WaitingRoom = social()?.WaitingRoom;
  if (!WaitingRoom) return <Loading />;
  return (
    <WaitingRoom session={session} table={table}>
      <Players session={session} table={table} />
    </WaitingRoom>
  );
}

function HostedLobby({ session, table }: AtTable) {
  const [reading, setReading] = useState(false);
  const seated = session.seats.value.length > 0;
  const online = session.mode.ownSeat;
  const hosting = session.host !== undefined;
  const TalkButton = online && session.transport.can("carry_talk") ? social()?.TalkButton : undefined;
  const hostName = table.host_name ?? "";
  const missing = table.min_players - table.players.length;
  const full = table.players.length >= table.max_players;
  return (
    <Page title={t(session.mode.title, { code: table.code })} class="lobby">
      <div class="columns">
        <div class="stack">
          {!seated && (
            <section class="panel stack">
              <h2>
                {hostName && !full
                  ? t("join.title", { name: hostName })
                  : t(full ? "players.full" : "join.button")}
              </h2>
              <JoinForm session={session} table={table} />
            </section>
          )}
          {seated && online && (
            <section class="panel stack">
              <h2>{t("lobby.invite")}</h2>
              <Invite session={session} />
            </section>
          )}
          <section class="panel stack">
            <h2>{t("lobby.players", { count: table.players.length, most: table.max_players })}</h2>
            {hosting && <AddPlayers session={session} table={table} />}
            <Players session={session} table={table} />
            {TalkButton && <TalkButton session={session} table={table} />}
          </section>
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>{t("lobby.rules")}</h2>
            {hosting && <MatchLength session={session} table={table} />}
            {!hosting && <RulesSummary table={table} />}
            <Button icon="help" onClick={() => setReading(true)}>
              {t("rules.title")}
            </Button>
          </section>
          {hosting && online && (
            <section class="panel stack">
              <h2>{t("lobby.pace")}</h2>
              <Pace session={session} table={table} />
            </section>
          )}
          {hosting && online && session.transport.can("invite") && (
            <section class="panel stack">
              <h2>{t("lobby.access")}</h2>
              <Access session={session} table={table} />
            </section>
          )}
          {seated && (
            <Button icon="leave" tone="quiet" onClick={() => leave(session)}>
              {t("menu.leave")}
            </Button>
          )}
        </div>
      </div>
      {seated && (
        <div class="page-foot">
          {table.no_deal && (
            <p class="warning" role="status">
              {refusalText(table.no_deal)}
            </p>
          )}
          {hosting && <TableDeck session={session} table={table} />}
          {hosting ? (
            <Button
              tone="main"
              action="start"
              disabled={missing > 0 || table.no_deal !== null}
              onClick={() => session.start()}
            >
              {missing > 0 ? t("lobby.needs_two", { count: missing }) : t("lobby.start")}
            </Button>
          ) : (
            <p class="waiting">
              {nextGameHasRoom(table) ? t("lobby.waiting", { name: hostName }) : t("watch.full")}
            </p>
          )}
        </div>
      )}
      {reading && <RulesDialog set={table} onClose={() => setReading(false)} />}
    </Page>
  );
}
