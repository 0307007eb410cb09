import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../../client/connection";
import type { GameEvent, TableView, TimelyPuzzleStanding } from "../../../types";

const RETRY_MS = 1500;

export interface Standing extends TimelyPuzzleStanding {
  /** The events so far, which `line` follows. */
  played: GameEvent[];
}

/** Every card, and whether the win is still there. Once it isn't, that answer stays. */
export function useStanding(connection: Connection, { seq, view }: TableView): Standing | null {
  const [standing, setStanding] = useState<Standing | null>(null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (standing?.winning === false) return;
    let wanted = true;
    connection.request("GET /puzzle").then(
      // An answer about a later moment is dropped: that moment is on its way, and will ask for itself.
      (answer) => wanted && answer.seq === seq && setStanding({ ...answer, played: view?.events ?? [] }),
      () => setTimeout(() => wanted && setFailures(failures + 1), RETRY_MS),
    );
    return () => {
      wanted = false;
    };
  }, [seq, failures]);
  return standing;
}
