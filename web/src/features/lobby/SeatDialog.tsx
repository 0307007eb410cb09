import { countsIn, factsOf } from "../../cards";
import { attempt } from "../../client/api";
import type { AtTable } from "../../client/session";
import type { SeatChanges } from "../../types";
import { SteadyButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Switch } from "../../ui/fields";
import { OwnHelp } from "../../ui/Preferences";
import { shortened, t } from "../../words";
import { Rename } from "./Rename";
import { Transfer } from "./Transfer";

const LETTERS_IN_A_TITLE = 20;

interface SeatProps extends AtTable {
  seat: number;
  onClose: () => void;
}

/** All that can be done for one player: by themselves, and by the host. */
export function SeatDialog({ session, table, seat, onClose }: SeatProps) {
  const { name, bot } = table.players[seat];
  const own = session.at(seat);
  const isSharer = own && session.seats.value.length > 1;
  const remover = seat !== table.host && (session.host ?? (isSharer && own));

  async function remove() {
    onClose();
    if (remover) await attempt(remover.request("DELETE /seats/{seat}", { name }, { at: { seat } }));
  }

  return (
    <Dialog title={shortened(name, LETTERS_IN_A_TITLE)} onClose={onClose}>
      {own && table.status !== "playing" && <Rename {...{ session, table, seat, onClose }} />}
      {!bot && (own || session.host) && <h3>{t("help.title")}</h3>}
      {own && <OwnHelp />}
      {session.host && session.mode.hasHost && <HostsHelp {...{ session, table, seat, onClose }} />}
      {own && session.mode.passesDevice && session.mode.invites && (
        <Transfer session={session} connection={own} />
      )}
      {remover && (
        <>
          {table.status === "playing" && <p>{t("players.remove.detail")}</p>}
          <SteadyButton tone="danger" action="remove" onClick={remove}>
            {t("players.remove", { name: shortened(name, LETTERS_IN_A_TITLE) })}
          </SteadyButton>
        </>
      )}
    </Dialog>
  );
}

function HostsHelp({ session, table, seat }: SeatProps) {
  const player = table.players[seat];
  const give = (help: SeatChanges) =>
    session.asHost("PATCH /seats/{seat}", { ...help, name: player.name }, { seat });
  if (player.bot) return null;
  return (
    <>
      {table.nope_seconds !== null && (
        <Switch
          label={t("help.more_time")}
          checked={player.more_time}
          onChange={(more_time) => give({ more_time })}
        />
      )}
      <Switch
        label={t("help.hints")}
        detail={t("help.hints.detail")}
        checked={player.hints}
        onChange={(hints) => give({ hints })}
      />
      {countsIn(table.deck).some(([card]) => factsOf(card).saves) && (
        <Choice
          label={t("help.extra_defuses")}
          value={player.extra_defuses}
          options={[0, 1, 2].map((count) => [count, count ? `+${count}` : "0"])}
          onChange={(extra_defuses) => give({ extra_defuses })}
        />
      )}
      <small>{t("help.seen")}</small>
    </>
  );
}
