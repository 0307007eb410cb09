/** With nobody else waiting, the game stands still behind a dialog, and while the page is out of sight. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../client/connection";
import { modeOf } from "../../modes";
import type { TableView } from "../../types";
import { openDialogs } from "../../ui/Dialog";
import { isSolo } from "./solo";

/** A hold runs out by itself, so a page that is closed or cut off leaves no game stuck. */
const HOLD_SECONDS = 8;
/** A page out of sight may not get to renew it. */
const HIDDEN_HOLD_SECONDS = 60;
const RENEW_MS = 3000;

function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const note = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return hidden;
}

/** Whether the game is being held. */
export function useHold(connection: Connection, table: TableView): boolean {
  const requests = useRef<Promise<unknown>>(Promise.resolve());
  const alone = isSolo(table) && table.queue.length === 0 && !modeOf(table.mode).inContest;
  const hidden = useHidden();
  const held = alone && table.status === "playing" && !table.paused && (openDialogs.value > 0 || hidden);

  // A page out of sight draws no frame, which is what an ordinary effect waits for.
  useLayoutEffect(() => {
    if (!held) return;
    const length = hidden ? HIDDEN_HOLD_SECONDS : HOLD_SECONDS;
    function ask(seconds: number) {
      requests.current = requests.current.then(() =>
        connection.request("POST /hold", { seconds, hidden }).catch(() => {}),
      );
    }
    ask(length);
    const renewal = setInterval(() => ask(length), RENEW_MS);
    return () => {
      clearInterval(renewal);
      ask(0);
    };
  }, [held, hidden, table.seq]);

  return held;
}
