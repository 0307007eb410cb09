import { useEffect, useState } from "preact/hooks";
import { api, failureText } from "../net/api";
import { Loading, Problem } from "../ui/Page";
import { addCatalogues, t } from "../words";
import { Screen } from "./Screen";
import type { Replay, StoredGame } from "./shapes";
import "./replay.css";
import "./review.css";

addCatalogues(
  import.meta.glob("../../../src/gatitos/locales/*/review.json", { eager: true, import: "default" }),
);

export default function ReplayPage({ id }: { id: string }) {
  const [loaded, setLoaded] = useState<[StoredGame, Replay] | { failure: unknown } | null>(null);
  useEffect(() => {
    Promise.all([api<StoredGame>("GET", `/games/${id}`), api<Replay>("GET", `/games/${id}/replay`)]).then(
      setLoaded,
      (failure) => setLoaded({ failure }),
    );
  }, [id]);
  if (!loaded) return <Loading text={t("replay.loading")} />;
  if ("failure" in loaded) return <Problem text={failureText(loaded.failure)} />;
  return <Screen game={loaded[0]} replay={loaded[1]} />;
}
