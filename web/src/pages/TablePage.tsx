import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { failureText, RefusedError } from "../client/api";
import type { AtTable } from "../client/session";
import { relayedAt, sharedRoute } from "../device/relayed";
import { PinForm } from "../features/lobby/JoinForm";
import { Game } from "../features/play/Game";
import { rivalsTalk, solo } from "../features/solo/soloChunk";
import { Offline, useSession } from "../features/table/useSession";
import { lazy } from "../lazy";
import { navigate, rename } from "../router";
import type { Beat } from "../stage/beats";
import { toast } from "../toast";
import type { TableView } from "../types";
import { Loading, Problem, storageWarning } from "../ui/Page";
import { Waiting } from "./Waiting";

const lobby = lazy(() => import("../features/lobby/Lobby"));

interface InTournament {
  strip?: ComponentChildren;
  /** Takes the dock's place for a watcher, and after the game. */
  dock?: (table: TableView, beat?: Beat) => ComponentChildren;
}

/** A rung or a puzzle waits for its code. Any other game goes on while its characters' words come. */
function AnyGame({ session, table, strip, dock }: AtTable & InTournament) {
  const isSet = session.mode.hasGoal;
  const SoloGame = isSet ? solo()?.SoloGame : undefined;
  const Talk = table.players.some((player) => player.rival) ? rivalsTalk()?.Talk : undefined;
  if (SoloGame) return <SoloGame session={session} table={table} />;
  const hasNoPart = table.status === "over" || table.you === null;
  return isSet ? (
    <Loading />
  ) : (
    <Game
      session={session}
      strip={strip ?? (Talk && <Talk table={table} />)}
      ending={hasNoPart && dock?.(table, session.main.stage.step.value?.beat)}
    />
  );
}

function AnyLobby(at: AtTable) {
  const Lobby = lobby()?.Lobby;
  return Lobby ? <Lobby {...at} /> : <Loading />;
}

export function TablePage({ code, ...additions }: { code: string } & InTournament) {
  const session = useSession(code);
  const refusal = session.shutOut.value;
  const table = session.main.shown.value;
  const warning = storageWarning();
  useEffect(() => {
    if (warning && table?.view) toast(warning);
  }, [warning, !table]);
  const belongsTo = additions.dock ? null : table?.tournament;
  useEffect(() => {
    if (belongsTo) navigate(`/t/${belongsTo}/${code}`, "replace");
  }, [belongsTo]);
  // Someone may send a friend whatever the address bar holds.
  useEffect(() => {
    if (relayedAt(code)) rename(sharedRoute("t", code));
  }, [code]);
  const contact = session.transport.contact.value;
  const isUnreached = contact === "other_version" || (!table && contact !== "good");
  if (refusal) {
    return (
      <Problem text={failureText(new RefusedError(refusal))}>
        {refusal.code === "table_locked" && <PinForm session={session} />}
      </Problem>
    );
  }

  if (isUnreached) return <Waiting session={session} />;

  return (
    <>
      {!table && <Loading />}
      {table &&
        (table.view ? (
          <AnyGame key={table.game} session={session} table={table} {...additions} />
        ) : (
          <AnyLobby session={session} table={table} />
        ))}
      <Offline session={session} />
    </>
  );
}
