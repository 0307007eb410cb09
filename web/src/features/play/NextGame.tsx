import type { AtTable, Session } from "../../client/session";
import type { TableView } from "../../types";
import { SteadyButton } from "../../ui/Button";
import { useSecondsUntil } from "../../ui/hooks";
import { t } from "../../words";
import { afterGameMs } from "./solo";

export function nextGameName({ champion, first_to }: TableView): string {
  if (champion !== null) return t("next.match");
  return t(first_to ? "next.game" : "over.rematch");
}

function useStartsIn(session: Session): string {
  const count = useSecondsUntil(session.main.startsAt);
  return count > 0 ? t("next.starts", { count }) : t("next.dealing");
}

export function StartsIn({ session }: { session: Session }) {
  return (
    <p class="waiting" role="timer">
      {useStartsIn(session)}
    </p>
  );
}

/** Anyone's call for the next game. The host can also cut the wait short, or call it off for everyone. */
export function NextGame({ session, table }: AtTable) {
  const startsIn = useStartsIn(session);
  const called = table.starts_in !== null;
  const ready = table.players.every((player, seat) => player.ready || !session.at(seat));
  return (
    <>
      {!ready && (
        <SteadyButton tone="main" action="rematch" ms={afterGameMs()} onClick={() => session.callNext()}>
          {called ? t("next.join") : nextGameName(table)}
          {called && <small>{startsIn}</small>}
        </SteadyButton>
      )}
      {ready && session.host && (
        <SteadyButton tone="go" action="start-now" onClick={() => session.start()}>
          {t("next.now")}
          <small>{startsIn}</small>
        </SteadyButton>
      )}
      {ready && !session.host && <StartsIn session={session} />}
      {(ready || (called && session.host)) && (
        <SteadyButton class="short plain" action="not-yet" onClick={() => session.asEachSeat("DELETE /next")}>
          {t("next.wait")}
        </SteadyButton>
      )}
    </>
  );
}
