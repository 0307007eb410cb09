import { useEffect, useState } from "preact/hooks";
import { preloadArt } from "../../art";
import { countsIn } from "../../cards";
import { Session } from "../../client/session";
import { useSettled } from "../../ui/hooks";
import { t } from "../../words";

export function useSession(code: string, watchOnly = false): Session {
  const [session] = useState(() => new Session(code, watchOnly));
  useEffect(() => () => session.close(), [session]);
  const deck = session.main.table.value?.deck;
  useEffect(() => preloadArt(countsIn(deck ?? {}).map(([card]) => card)), [deck]);
  return session;
}

/** A blink in the connection isn't worth a word. */
const PATIENCE_MS = 1200;

export function Offline({ session }: { session: Session }) {
  const online = session.main.online.value || !session.transport.dropsSockets;
  const lasting = useSettled(online, PATIENCE_MS);
  return <div role="status">{!online && lasting && <p class="offline">{t("net.reconnecting")}</p>}</div>;
}
