import { useState } from "preact/hooks";
import { attempt } from "../net/api";
import type { AtTable } from "../net/session";
import { absence } from "../table/people";
import { Button } from "../ui/Button";
import { Face } from "../ui/Card";
import { Dialog } from "../ui/Dialog";
import { Entry } from "../ui/fields";
import { LONGEST_NAME } from "../ui/Profile";
import { listOf, t } from "../words";
import { LEVELS } from "./choices";

/** Who is at the table. The host can remove anyone else. */
export function Players({ session, table }: AtTable) {
  const [removing, setRemoving] = useState<string | null>(null);
  const inLobby = table.status === "lobby";
  const doomed = table.players.findIndex((player) => player.name === removing);

  function remove(seat: number) {
    setRemoving(null);
    return session.asHost("DELETE", `/seats/${seat}`);
  }

  return (
    <>
      <ul class="players">
        {table.players.map((player, seat) => {
          const { name, bot, wins = 0 } = player;
          const state = absence(player);
          const notes = [
            seat === table.you && t("seat.you"),
            seat === table.host && t("seat.host"),
            bot && t(`seat.bot.${bot}`),
            state && t(`seat.${state}`),
            wins > 0 && t("over.wins", { count: wins }),
          ];
          const removable = session.host && seat !== table.host && !player.left && (inLobby || !bot);
          return (
            <li key={name}>
              <Face avatar={player.avatar} />
              <span>
                <bdi>{name}</bdi>
                <small>{notes.filter(Boolean).join(" · ")}</small>
              </span>
              {removable && (
                <Button
                  icon="close"
                  tone="quiet"
                  label={t("players.remove", { name })}
                  onClick={() => (inLobby ? remove(seat) : setRemoving(name))}
                />
              )}
            </li>
          );
        })}
      </ul>
      {table.queue.length > 0 && <p>{t("watch.queue", { names: listOf(table.queue) })}</p>}
      {removing !== null && doomed >= 0 && (
        <Dialog title={t("players.remove", { name: removing })} onClose={() => setRemoving(null)}>
          <p>{t("players.remove.detail")}</p>
          <Button tone="danger" action="remove" onClick={() => remove(doomed)}>
            {t("players.remove.confirm")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function AddPlayers({ session, table }: AtTable) {
  if (table.players.length >= table.max_players) {
    return <p class="note">{t(table.max_players < 10 ? "players.full.party" : "players.full")}</p>;
  }
  return (
    <>
      {session.mode === "shared" && (
        <Entry
          label={t("shared.add")}
          button={t("ui.add")}
          maxLength={LONGEST_NAME}
          onSubmit={(name) => attempt(session.join({ name }).then(() => true))}
        />
      )}
      <fieldset class="choice">
        <legend>{t("players.add_bot")}</legend>
        <div class="row">
          {LEVELS.map((bot) => (
            <Button
              key={bot}
              icon="plus"
              action={`add-${bot}`}
              onClick={() => session.asHost("POST", "/seats", { bot })}
            >
              {t(`level.${bot}`)}
            </Button>
          ))}
        </div>
      </fieldset>
    </>
  );
}
