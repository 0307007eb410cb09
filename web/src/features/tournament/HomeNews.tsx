import { useEffect, useRef } from "preact/hooks";
import { entryAt } from "../../device/tournaments";
import { navigate } from "../../router";
import { t } from "../../words";
import { useFollowing } from "./following";
import { headline } from "./news";

/** The home page's line on a tournament. From there too, a phone goes to its next table by itself. */
export function HomeNews({ code }: { code: string }) {
  const lastTable = useRef(entryAt(code)?.table).current;
  const tournament = useFollowing(code).tournament.value;
  const table = tournament?.your_table;
  useEffect(() => {
    if (table && table !== lastTable) navigate(`/t/${code}`);
  }, [table]);
  return <>{tournament && (table ? t("cup.you.playing") : headline(tournament, 0).title)}</>;
}
