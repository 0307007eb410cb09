import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading, Problem } from "../ui/Page";
import { t } from "../words";

type Replay = { default: ComponentType<{ id: string }> };

const [loadReplay] = Object.values(import.meta.glob<Replay>("../replay/index.tsx"));

/** A finished game. Its code is fetched only now, to keep the first load small. */
export function GamePage({ id }: { id: string }) {
  const [replay, setReplay] = useState<Replay | "failed" | null>(null);
  useEffect(() => {
    Promise.resolve()
      .then(loadReplay)
      .then(
        (loaded) => setReplay(loaded ?? "failed"),
        () => setReplay("failed"),
      );
  }, []);
  if (replay === "failed") return <Problem text={t("net.failed")} />;
  return replay ? <replay.default id={id} /> : <Loading />;
}
