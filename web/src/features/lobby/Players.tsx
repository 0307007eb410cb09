import { useState } from "preact/hooks";
import { attempt } from "../../client/api";
import type { AtTable } from "../../client/session";
import { lazy } from "../../lazy";
import type { Player } from "../../types";
import { Button, Glyph, SteadyButton } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Entry } from "../../ui/fields";
import { LONGEST_NAME } from "../../ui/Profile";
import { t } from "../../words";
import { ReactionBubble } from "../table/Bubble";
import { absence } from "../table/people";
import { LEVELS } from "./choices";
import { social } from "./socialChunk";

const picker = lazy(() => import("./RivalPicker"));

/** Who is at the table. The host can remove anyone else, and between games anyone can change their own name. */
export function Players({ session, table }: AtTable) {
  const [removing, setRemoving] = useState<string | null>(null);
  const [renaming, setRenaming] = useState<Player["id"]>();
  const mayRename = table.status !== "playing" && !session.mode.inContest;
  const renamed = mayRename ? table.players.findIndex((player) => player.id === renaming) : -1;
  const RenameDialog = renamed < 0 ? undefined : social()?.RenameDialog;
  const inLobby = table.status === "lobby";
  const doomed = table.players.findIndex((player) => player.name === removing && !player.left);

  // Rows move as people come and go, so a cross waits for them to stand still.
  const roll = [...table.players.map((player) => player.name), ...table.queue].join("\n");
  const cross = (name: string, onClick: () => unknown) => (
    <SteadyButton
      icon="close"
      tone="quiet"
      since={roll}
      label={t("players.remove", { name })}
      onClick={onClick}
    />
  );

  function remove(seat: number) {
    setRemoving(null);
    return session.asHost("DELETE /seats/{seat}", { name: table.players[seat].name }, { seat });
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
            player.extra_defuses && t("seat.extra_defuses", { count: player.extra_defuses }),
            wins > 0 && t("over.wins", { count: wins }),
          ];
          const removable = session.host && seat !== table.host && !player.left && (inLobby || !bot);
          return (
            <li key={player.id}>
              <Face avatar={player.avatar} rival={player.rival} />
              <span>
                <bdi>{name}</bdi>
                <small>{notes.filter(Boolean).join(" · ")}</small>
              </span>
              {mayRename && session.at(seat) && (
                <Button
                  icon="pencil"
                  tone="quiet"
                  action="rename"
                  label={t("players.rename.of", { name })}
                  onClick={() => setRenaming(player.id)}
                />
              )}
              {removable && cross(name, () => (inLobby ? remove(seat) : setRemoving(name)))}
              {inLobby && (
                <ReactionBubble
                  shown={session.reactions.value.find((shown) => shown.seat === seat)}
                  players={table.players}
                />
              )}
            </li>
          );
        })}
        {table.queue.map((name, place) => (
          <li key={name}>
            <span class="face queued">
              <Glyph name="people" />
            </span>
            <span>
              <bdi>{name}</bdi>
              <small>{t(place < table.queue_seats ? "seat.queued" : "seat.queued.full")}</small>
            </span>
            {session.host &&
              place !== table.queue_place &&
              cross(name, () => session.asHost("DELETE /queue/{place}", { name }, { place }))}
          </li>
        ))}
      </ul>
      {RenameDialog && (
        <RenameDialog session={session} table={table} seat={renamed} onClose={() => setRenaming(undefined)} />
      )}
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

/** It stays as tall when the table fills, so that no cross moves under the finger that filled it. */
export function AddPlayers({ session, table }: AtTable) {
  const [picking, setPicking] = useState(false);
  const RivalPicker = picking ? picker()?.RivalPicker : undefined;
  const full = table.players.length >= table.max_players;
  const why = t(table.max_players < 10 ? "players.full.party" : "players.full");
  return (
    <>
      {session.mode.passesDevice && (
        <Entry
          draft={`player ${table.code}`}
          label={t("shared.add")}
          button={t("ui.add")}
          maxLength={LONGEST_NAME}
          onSubmit={(name) => attempt(session.join({ name }).then(() => true))}
        />
      )}
      <fieldset class="choice">
        <legend>{full ? why : t("players.add_bot")}</legend>
        <div class="row">
          {LEVELS.map((bot) => (
            <Button
              key={bot}
              icon="plus"
              action={`add-${bot}`}
              disabled={full}
              why={why}
              onClick={() => void session.asHost("POST /seats", { bot })}
            >
              {t(`level.${bot}`)}
            </Button>
          ))}
        </div>
      </fieldset>
      <Button icon="smile" action="add-rival" disabled={full} why={why} onClick={() => setPicking(true)}>
        {t("players.add_rival")}
      </Button>
      {RivalPicker && <RivalPicker session={session} table={table} onClose={() => setPicking(false)} />}
    </>
  );
}
