import { useEffect, useRef, useState } from "preact/hooks";
import { playedGames } from "../device/games";
import { heldTables, seatsAt } from "../device/seats";
import { useSession } from "../features/table/useSession";
import { navigate } from "../router";
import { toast } from "../toast";
import { Loading, Problem } from "../ui/Page";
import { t } from "../words";

/** A finished game. Its code is fetched only now, to keep the first load small. */
export function GamePage({ id }: { id: string }) {
  const [replay, setReplay] = useState<typeof import("../features/replay") | "failed" | null>(null);
  useEffect(() => {
    import("../features/replay").then(setReplay, () => setReplay("failed"));
  }, []);
  const watched = useRef(heldTables().find(([, held]) => held.game === id)?.[0]).current;
  const code = watched ?? playedGames.value.find((game) => game.id === id)?.code ?? "";
  const seats = seatsAt(code);
  const table = seats.tokens.length > 0 ? code : undefined;
  const betweenGames = useRef(seats.withOthers && seats.status !== "playing").current;
  return (
    <>
      {table && betweenGames && <AwaitRematch code={table} />}
      {replay === "failed" && <Problem text={t("net.failed")} />}
      {replay !== "failed" && (replay ? <replay.default id={id} table={table} /> : <Loading />)}
    </>
  );
}

/** Keeps a player present at their table while they read, and takes them back when the cards are dealt. */
function AwaitRematch({ code }: { code: string }) {
  const table = useSession(code).main.table.value;
  const dealtIn = table?.status === "playing" && table.you !== null;
  useEffect(() => {
    if (!dealtIn) return;
    toast(t("resume.started"));
    navigate(`/t/${code}`);
  }, [dealtIn]);
  return null;
}
