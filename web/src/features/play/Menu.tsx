import { useState } from "preact/hooks";
import { isInPlay } from "../../cards";
import type { Session } from "../../client/session";
import { leave } from "../../client/tables";
import { servesOthers } from "../../device/relayed";
import { lazy } from "../../lazy";
import { Link } from "../../router";
import type { TableView } from "../../types";
import { Button, Glyph } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Preferences } from "../../ui/Preferences";
import { t } from "../../words";
import { Access, Pace } from "../lobby/Pace";
import { Players } from "../lobby/Players";
import { SpeedChoice } from "../lobby/Speed";
import { isSolo } from "./solo";

const inviting = lazy(() => import("../lobby/inviting"));

interface MenuProps {
  session: Session;
  table: TableView;
  onClose: () => void;
}

type Sheet = "menu" | "invite" | "players" | "pace" | "leave";

function titleOf(sheet: string, session: Session): string {
  return t(sheet === "pace" && !session.transport.can("invite") ? "lobby.pace" : `menu.${sheet}`);
}

/** Everything about a table that isn't the game. */
export function Menu({ session, table, onClose }: MenuProps) {
  const [sheet, setSheet] = useState<Sheet>("menu");
  const seated = session.seats.value.length > 0;
  const online = session.mode.ownSeat;
  const { Invite, Transfer } = inviting() ?? {};

  async function pause() {
    onClose();
    await session.change({ paused: !table.paused });
  }

  if (sheet === "leave") return <LeaveDialog session={session} table={table} onClose={onClose} />;
  return (
    <Dialog key={sheet} title={titleOf(sheet, session)} onClose={onClose}>
      {sheet === "invite" && Invite && <Invite session={session} />}
      {sheet === "players" && <Players session={session} table={table} />}
      {sheet === "pace" && (
        <>
          <Pace session={session} table={table} />
          <Access session={session} table={table} />
        </>
      )}
      {sheet === "menu" && (
        <>
          <div class="menu">
            {session.host && table.status === "playing" && (
              <Button icon={table.paused ? "play" : "pause"} onClick={pause}>
                {t(table.paused ? "pause.resume" : "menu.pause")}
              </Button>
            )}
            <Button icon="people" onClick={() => setSheet("players")}>
              {t("menu.players")}
            </Button>
            {session.mode.invites && (
              <Button icon="qr" onClick={() => setSheet("invite")}>
                {t("menu.invite")}
              </Button>
            )}
            {session.host && session.mode.changesPace && (
              <Button icon="settings" onClick={() => setSheet("pace")}>
                {titleOf("pace", session)}
              </Button>
            )}
            {online && seated && Transfer && <Transfer session={session} connection={session.main} />}
            {table.tournament && !seated ? (
              <Link to={`/t/${table.tournament}`} class="button">
                <Glyph name="trophy" />
                <span>{t("home.tournament")}</span>
              </Link>
            ) : (
              <Link to="/" class="button">
                <Glyph name="home" />
                <span>{t("ui.home")}</span>
              </Link>
            )}
            {seated && (
              <Button icon="leave" onClick={() => setSheet("leave")}>
                {t("menu.leave")}
              </Button>
            )}
          </div>
          {online && session.host && isSolo(table) && <SpeedChoice session={session} table={table} />}
          <Preferences />
        </>
      )}
    </Dialog>
  );
}

function whatLeavingCosts(session: Session, { queued, status, view, you, tournament }: TableView): string {
  if (tournament)
    return (view && !view.alive.includes(you ?? -1)) || status === "over" ? "tournament_out" : "tournament";
  if (queued) return "queued";
  if (session.mode.passesDevice) return "shared";
  return status === "playing" && view && you !== null && isInPlay(view, you) ? "playing" : "between";
}

function LeaveDialog({ session, table, onClose }: MenuProps) {
  return (
    <Dialog title={t("menu.leave")} onClose={onClose}>
      <p>{t(`leave.${whatLeavingCosts(session, table)}`)}</p>
      {servesOthers(table.code) && <p>{t("leave.still_hosting")}</p>}
      <div class="row">
        <Button onClick={onClose}>{t("leave.stay")}</Button>
        <Button tone="danger" action="leave" onClick={() => leave(session)}>
          {t("leave.confirm")}
        </Button>
      </div>
    </Dialog>
  );
}
