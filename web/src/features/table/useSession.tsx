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
  const contact = session.transport.contact.value;
  const table = session.main.table.value;
  // A host's lobby says so in place of the invitation, and a game with no guests doesn't care.
  const matters =
    contact !== "cut_off" ||
    (table?.view && table.players.filter(({ bot, left }) => !bot && !left).length > 1);
  const isTroubled = contact !== "good" && contact !== "connecting" && matters;
  const trouble = isTroubled ? `relay.${contact}` : !online && lasting && "net.reconnecting";
  return <div role="status">{trouble && <p class="offline">{t(trouble)}</p>}</div>;
}
