import { useEffect, useState } from "preact/hooks";
import { Loading, Problem } from "../ui/Page";
import { t } from "../words";

/** A finished game. Its code is fetched only now, to keep the first load small. */
export function GamePage({ id }: { id: string }) {
  const [replay, setReplay] = useState<typeof import("../replay") | "failed" | null>(null);
  useEffect(() => {
    import("../replay").then(setReplay, () => setReplay("failed"));
  }, []);
  if (replay === "failed") return <Problem text={t("net.failed")} />;
  return replay ? <replay.default id={id} /> : <Loading />;
}
