import { attempt } from "../net/api";
import type { Session } from "../net/session";
import { identity } from "../net/tables";
import { Button } from "../ui/Button";
import { Entry } from "../ui/fields";
import { Profile } from "../ui/Profile";
import { t } from "../words";

interface JoinFormProps {
  session: Session;
  /** Whether a game is on, so that the seat is for the next. */
  wait?: boolean;
  onJoined?: () => void;
}

export function JoinForm({ session, wait, onJoined }: JoinFormProps) {
  const join = () => attempt(session.join({ ...identity(), ...(wait && { wait }) }).then(onJoined));
  return (
    <>
      <form class="stack" onSubmit={(event) => event.preventDefault()}>
        <Profile />
        <Button submit tone="main" action="join" onClick={join}>
          {t(wait ? "join.next" : "join.button")}
        </Button>
      </form>
      <PinForm session={session} onJoined={onJoined} />
    </>
  );
}

/** Takes over a seat from another device. */
export function PinForm({ session, onJoined }: JoinFormProps) {
  return (
    <details>
      <summary>{t("transfer.have_pin")}</summary>
      <Entry
        kind="pin"
        label={t("transfer.pin")}
        button={t("transfer.take")}
        maxLength={16}
        onSubmit={(pin) => attempt(session.join({ pin }).then(onJoined))}
      />
    </details>
  );
}
