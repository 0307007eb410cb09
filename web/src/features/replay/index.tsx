import { useEffect, useState } from "preact/hooks";
import { api, failureText, isRefusal } from "../../client/api";
import { forgetReplay } from "../../device/games";
import { address } from "../../device/preferences";
import type { FinishedGame, Replay } from "../../types";
import { Loading, Problem } from "../../ui/Page";
import { addCatalogues, t } from "../../words";
import { Screen } from "./Screen";
import "./replay.css";
import "./review.css";

addCatalogues(
  import.meta.glob("../../../../src/gatitos/locales/*/review.json", { eager: true, import: "default" }),
);

export default function ReplayPage({ id, table }: { id: string; table?: string }) {
  const [loaded, setLoaded] = useState<[FinishedGame, Replay] | { failure: unknown } | null>(null);
  useEffect(() => {
    Promise.all([
      api("GET /games/{id}", { at: { id }, query: { address: address.value } }),
      api("GET /games/{id}/replay", { at: { id } }),
    ]).then(setLoaded, (failure) => {
      if (isRefusal(failure, "unknown_game")) forgetReplay(id);
      setLoaded({ failure });
    });
  }, [id]);
  if (!loaded) return <Loading text={t("replay.loading")} />;
  if ("failure" in loaded) return <Problem text={failureText(loaded.failure)} />;
  return <Screen game={loaded[0]} replay={loaded[1]} table={table} />;
}
