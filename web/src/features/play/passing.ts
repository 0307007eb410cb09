/** The passes that the page makes for its player. */
import { useEffect } from "preact/hooks";
import type { Connection } from "../../client/connection";
import type { Session } from "../../client/session";
import { speed } from "../../device/preferences";
import { GLANCE_MS, isAsked } from "../../stage/window";
import type { TableView, View } from "../../types";
import { useKeyedState } from "../../ui/hooks";
import { isSolo } from "./solo";
import { type Glance, legalMove } from "./turn";

const READING_MS = { slow: 1800, normal: 1100, fast: 550, instant: 0 };
const SLOW_GLANCE_MS = 2500;
const HELPED_GLANCE_MS = 4500;

interface Passing {
  session: Session;
  connection: Connection;
  table: TableView;
  view: View;
  /** The game stands still, or this device passes by other means. */
  off: boolean;
}

/**
 * A player whom the play doesn't hit gets a moment, unless they call for more. Among people it is the same
 * whatever they hold, or it would be a tell. Against bots alone, one with no Nope is never asked.
 */
export function useAutomaticPass({ session, connection, table, view, off }: Passing): Glance | undefined {
  const [waiting, setWaiting] = useKeyedState(table.seq, false);
  const pass = !off && view.phase === "nope" ? legalMove(view, "pass") : undefined;
  const alone = isSolo(table);
  const hasNoSay = alone && !legalMove(view, "nope");
  const glances = !waiting && !isAsked(view, table.nope_seconds);
  const usualMs = alone && speed.value === "slow" ? SLOW_GLANCE_MS : GLANCE_MS;
  const glanceMs = table.players[view.seat ?? -1]?.more_time ? HELPED_GLANCE_MS : usualMs;
  const ms = hasNoSay ? READING_MS[speed.value] : glances ? glanceMs : null;

  useEffect(() => {
    if (!pass || ms === null) return;
    const timer = setTimeout(() => connection.move(pass, table.seq), ms);
    return () => clearTimeout(timer);
  }, [Boolean(pass), ms, table.seq, connection.online.value]);

  // Another tab at this seat must not pass for a player who has called.
  const said = session.chatter.lines.value.at(-1);
  useEffect(() => {
    if (said?.phrase === "wait" && said.seat === view.seat && view.phase === "nope") setWaiting(true);
  }, [said]);

  function onWait() {
    setWaiting(true);
    // If the call is refused, the player still has their time.
    if (!alone) connection.request("POST /talk", { phrase: "wait" }).catch(() => {});
  }

  return pass && ms !== null ? { ms, onWait: hasNoSay ? undefined : onWait } : undefined;
}
