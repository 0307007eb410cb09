import { useState } from "preact/hooks";
import { attempt } from "../../client/api";
import type { AtTable } from "../../client/session";
import { RIVALS } from "../../generated/rivals";
import { lazy } from "../../lazy";
import { Button, Glyph } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Entry } from "../../ui/fields";
import { LONGEST_NAME } from "../../ui/Profile";
import { t } from "../../words";
import { LEVELS } from "./choices";

const rivalWords = lazy(() => import("../../words/rivals"));

/** Seats one more person at this device. */
export function NameEntry({
  session,
  table,
  label,
  onSeated,
}: AtTable & { label: string; onSeated?: () => void }) {
  async function seat(name: string) {
    await session.seatBeside(name);
    onSeated?.();
    return true;
  }
  return (
    <Entry
      draft={`player ${table.code}`}
      label={label}
      button={t("ui.add")}
      maxLength={LONGEST_NAME}
      onSubmit={(name) => attempt(seat(name))}
    />
  );
}

/** The free chair. One choice seats one player, and shuts the dialog. */
export function AddPlayers({ session, table }: AtTable) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  function seat(body: { rival: string } | { bot: (typeof LEVELS)[number] }) {
    close();
    void session.asHost("POST /seats", body);
  }
  return (
    <li>
      <button type="button" class="chair free" data-action="add" onClick={() => setOpen(true)}>
        <span class="face queued">
          <Glyph name="plus" />
        </span>
        <b>{t(session.host ? "players.add" : "share.title")}</b>
      </button>
      {open && (
        <Dialog title={t("players.add")} onClose={close}>
          {session.host && (
            <fieldset class="choice">
              <legend>{t("players.bot_level")}</legend>
              <div class="row">
                {LEVELS.map((bot) => (
                  <Button key={bot} icon="plus" action={`add-${bot}`} onClick={() => seat({ bot })}>
                    {t(`level.${bot}`)}
                  </Button>
                ))}
              </div>
            </fieldset>
          )}
          {session.mode.invites && session.transport.can("invite") && (
            <div>
              <NameEntry session={session} table={table} label={t("share.title")} onSeated={close} />
              <small>{t("share.detail")}</small>
            </div>
          )}
          {session.host && rivalWords() && (
            <>
              <h3>{t("players.characters")}</h3>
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
                      onClick={() => seat({ rival })}
                    />
                  </li>
                ))}
              </ul>
            </>
          )}
        </Dialog>
      )}
    </li>
  );
}
