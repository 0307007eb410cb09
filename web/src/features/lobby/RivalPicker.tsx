import type { AtTable } from "../../client/session";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../words";
import { RIVALS } from "../../words/rivals";

/** The characters, each with its habit, for the host to seat one. */
export function RivalPicker({ session, table, onClose }: AtTable & { onClose: () => void }) {
  async function seat(rival: string) {
    onClose();
    await session.asHost("POST /seats", { rival });
  }
  return (
    <Dialog title={t("players.add_rival")} onClose={onClose}>
      <ul class="players">
        {RIVALS.map((rival) => (
          <li key={rival}>
            <Face avatar={0} rival={rival} />
            <span>
              <b>{`${t(`rival.${rival}.name`)} · ${t(`rival.${rival}.title`)}`}</b>
              <small>{t(`rival.${rival}.habit`)}</small>
            </span>
            <Button
              icon="plus"
              action={`add-${rival}`}
              label={t("solo.seat", { name: t(`rival.${rival}.name`) })}
              disabled={table.players.some((player) => player.rival === rival)}
              why={t("solo.seated")}
              onClick={() => seat(rival)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
