import type { ComponentChildren } from "preact";
import type { AtTable } from "../../client/session";
import { leave } from "../../client/tables";
import { Button, Glyph } from "../../ui/Button";
import { useSecondsUntil } from "../../ui/hooks";
import { Page } from "../../ui/Page";
import { t } from "../../words";
import { PinForm } from "./JoinForm";
import { TalkButton } from "./Talk";
import { Transfer } from "./Transfer";

/** A quick match or a tournament's table, before its deal. It starts by itself. `children` lists who is there. */
export function WaitingRoom({ session, table, children }: AtTable & { children: ComponentChildren }) {
  const seconds = useSecondsUntil(session.main.startsAt);
  const quick = session.mode.seeksPlayers;
  const seats = quick ? table.max_players : table.players.length;
  const free = seats - table.players.length;
  return (
    <Page title={t(session.mode.title)} class="lobby narrow waiting-room">
      <div class="stack">
        <section class="panel stack centred">
          <h2>{t(quick ? "quick.looking" : "quick.drawn")}</h2>
          <p class="lead" role="timer">
            {seconds > 0 ? t("next.starts", { count: seconds }) : t("next.dealing")}
          </p>
          {quick && <small>{t("quick.bots")}</small>}
        </section>
        <section class="panel stack">
          <h2>{t("lobby.players", { count: table.players.length, most: seats })}</h2>
          {children}
          {free > 0 && (
            <ul class="players">
              {Array.from({ length: free }, (_, place) => (
                <li key={place}>
                  <span class="face queued">
                    <Glyph name="bot" />
                  </span>
                  <small>{t("quick.free")}</small>
                </li>
              ))}
            </ul>
          )}
        </section>
        {table.you === null ? (
          quick && <PinForm session={session} />
        ) : (
          <div class="row">
            <TalkButton session={session} table={table} />
            <Transfer session={session} connection={session.main} />
            {quick && (
              <Button icon="leave" action="leave" onClick={() => leave(session)}>
                {t("menu.leave")}
              </Button>
            )}
          </div>
        )}
      </div>
    </Page>
  );
}
