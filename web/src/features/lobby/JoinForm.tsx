import { attempt } from "../../client/api";
import type { Session } from "../../client/session";
import { identity } from "../../client/tables";
import type { TableView } from "../../types";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/fields";
import { Profile } from "../../ui/Profile";
import { t } from "../../words";
import { nextGameHasRoom } from "../table/people";

interface JoinFormProps {
  session: Session;
  onJoined?: () => void;
}

export function JoinForm({ session, table, onJoined }: JoinFormProps & { table: TableView }) {
  const wait = table.status !== "lobby";
  const full = wait ? !nextGameHasRoom(table) : table.players.length >= table.max_players;
  // The game may start while this is on its way.
  const join = () => attempt(session.join({ ...identity(), wait: true }).then(onJoined));
  return (
    <>
      <form class="stack" onSubmit={(event) => event.preventDefault()}>
        <Profile />
        {full && <p>{t(wait ? "join.full.queue" : "join.full")}</p>}
        <Button submit tone="main" action="join" disabled={full && !wait} onClick={join}>
          {t(wait ? (full ? "join.queue" : "join.next") : "join.button")}
        </Button>
      </form>
      <PinForm session={session} onJoined={onJoined} />
    </>
  );
}

/** Takes over a seat from another device. */
export function PinForm({ session, onJoined }: JoinFormProps) {
  if (!session.transport.can("invite")) return null;
  return (
    <details>
      <summary>{t("transfer.have_pin")}</summary>
      <PinEntry session={session} onJoined={onJoined} />
    </details>
  );
}

export function PinEntry({ session, onJoined }: JoinFormProps) {
  return (
    <Entry
      kind="pin"
      draft={`pin ${session.code}`}
      label={t("transfer.pin")}
      button={t("transfer.take")}
      maxLength={16}
      onSubmit={(pin) =>
        attempt(
          session
            .join({ pin })
            .then(onJoined)
            .then(() => true),
        )
      }
    />
  );
}
