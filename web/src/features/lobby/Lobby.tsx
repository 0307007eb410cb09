import { useState } from "preact/hooks";
import type { AtTable } from "../../client/session";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { refusalText, t } from "../../words";
import { DeckTile } from "../decks/DeckButton";
import { deckOf } from "../decks/deck";
import { nextGameHasRoom } from "../table/people";
import { RulesDialog } from "../table/RulesDialog";
import { AddPlayers, NameEntry } from "./AddPlayers";
import { ShortInvite } from "./Invite";
import { JoinForm } from "./JoinForm";
import { Players } from "./Players";
import { TableDeck } from "./TableDeck";
import { TableOptions } from "./TableOptions";
import { TalkButton } from "./Talk";
import { WaitingRoom } from "./WaitingRoom";
import "./social";
import "./lobby.css";

export function Lobby({ session, table }: AtTable) {
  if (session.mode.hasHost) return <HostedLobby session={session} table={table} />;
  return (
    <WaitingRoom session={session} table={table}>
      <Players session={session} table={table} />
    </WaitingRoom>
  );
}

/** Four things: the invitation, the players, the deck and Start. The rest is behind one door. */
function HostedLobby({ session, table }: AtTable) {
  const [reading, setReading] = useState(false);
  const { mode, transport } = session;
  const at = { session, table };
  const seated = session.seats.value.length > 0;
  const hosting = session.host !== undefined;
  const hostName = table.host_name ?? "";
  const missing = table.min_players - table.players.length;
  const isRelayed = transport.can("invite") && !transport.can("take_codes");
  const full = table.players.length >= table.max_players;
  return (
    <Page
      title={t(isRelayed ? "lobby.title.relayed" : mode.title, { code: table.code })}
      class="lobby gathering"
    >
      {!seated && (
        <section class="panel stack">
          <h2>
            {hostName && !full
              ? t("join.title", { name: hostName })
              : t(full ? "players.full" : "join.button")}
          </h2>
          <JoinForm {...at} />
          {isRelayed && <small>{t("invite.relayed")}</small>}
        </section>
      )}
      {seated && mode.invites && transport.can("invite") && <ShortInvite session={session} />}
      {seated && !mode.invites && !full && <NameEntry {...at} label={t("shared.add")} />}
      <section class="roster">
        <h2>{t("lobby.players", { count: table.players.length, most: table.max_players })}</h2>
        <Players {...at} compact>
          {seated && !full && (hosting || (transport.can("invite") && !table.locked)) && (
            <AddPlayers {...at} />
          )}
        </Players>
      </section>
      <div class="row lobby-doors">
        <TableOptions {...at} onRules={() => setReading(true)} />
        {mode.ownSeat && transport.can("carry_talk") && <TalkButton {...at} />}
      </div>
      <div class="page-foot">
        {table.no_deal && (
          <p class="warning" role="status">
            {refusalText(table.no_deal)}
          </p>
        )}
        {hosting ? (
          <TableDeck {...at} />
        ) : (
          <DeckTile deck={deckOf(table)} action="rules" icon="help" onClick={() => setReading(true)} />
        )}
        {hosting && (
          <Button
            tone="main"
            action="start"
            disabled={missing > 0 || table.no_deal !== null}
            onClick={() => session.start()}
          >
            {missing > 0 ? t("lobby.needs_two", { count: missing }) : t("lobby.start")}
          </Button>
        )}
        {seated && !hosting && (
          <p class="waiting">
            {nextGameHasRoom(table) ? t("lobby.waiting", { name: hostName }) : t("watch.full")}
          </p>
        )}
      </div>
      {reading && <RulesDialog set={table} onClose={() => setReading(false)} />}
    </Page>
  );
}
