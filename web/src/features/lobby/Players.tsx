import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AtTable } from "../../client/session";
import type { Player, TableView } from "../../types";
import { classes, Glyph, SteadyButton } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { t } from "../../words";
import { ReactionBubble } from "../table/Bubble";
import { absence, helpFor } from "../table/people";
import { social } from "./socialChunk";

function notesOn(player: Player, seat: number, table: TableView): string {
  const { bot, wins = 0 } = player;
  const state = absence(player);
  const notes = [
    seat === table.you && t("seat.you"),
    seat === table.host && t("seat.host"),
    bot && t(`seat.bot.${bot}`),
    state && t(`seat.${state}`),
    ...helpFor(player),
    wins > 0 && t("over.wins", { count: wins }),
  ];
  return notes.filter(Boolean).join(" · ");
}

interface PlayersProps extends AtTable {
  /** Side by side, for a lobby. */
  compact?: boolean;
  /** A last item. */
  children?: ComponentChildren;
}

/** Who is at the table. A tap on someone offers whatever this device may do for them. */
export function Players({ session, table, compact, children }: PlayersProps) {
  const [opened, setOpened] = useState<Player["id"]>();
  const inLobby = table.status === "lobby";
  const sharesOnline = session.mode.passesDevice && session.mode.invites;
  const openSeat = table.players.findIndex((player) => player.id === opened && !player.left);
  const SeatDialog = openSeat < 0 ? undefined : social()?.SeatDialog;
  // Rows move as people come and go, so a cross waits for them to stand still.
  const roll = [...table.players.map((player) => player.name), ...table.queue].join("\n");
  return (
    <>
      <ul class={classes("players", compact && "compact")}>
        {table.players.map((player, seat) => {
          const isOwn =
            session.at(seat) && (table.status !== "playing" || sharesOnline) && !session.mode.inContest;
          const isHosted = session.host && (!player.bot || table.status !== "playing");
          const shown = (
            <>
              <Face avatar={player.avatar} rival={player.rival} />
              <span>
                <bdi>{player.name}</bdi>
                <small>{notesOn(player, seat, table)}</small>
              </span>
            </>
          );
          return (
            <li
              key={player.id}
              class={classes((player.extra_defuses > 0 || helpFor(player).length > 1) && "helped")}
            >
              {(isOwn || isHosted) && !player.left ? (
                <button type="button" class="chair" data-action="seat" onClick={() => setOpened(player.id)}>
                  {shown}
                  {(session.at(seat) || !compact) && <Glyph name="pencil" />}
                </button>
              ) : (
                <div class="chair">{shown}</div>
              )}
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
          <li key={name} class="in-queue">
            <span class="face queued">
              <Glyph name="people" />
            </span>
            <span>
              <bdi>{name}</bdi>
              <small>{t(place < table.queue_seats ? "seat.queued" : "seat.queued.full")}</small>
            </span>
            {session.host && place !== table.queue_place && (
              <SteadyButton
                icon="close"
                tone="quiet"
                since={roll}
                label={t("players.remove", { name })}
                onClick={() => session.asHost("DELETE /queue/{place}", { name }, { place })}
              />
            )}
          </li>
        ))}
        {children}
      </ul>
      {SeatDialog && (
        <SeatDialog
          key={opened}
          session={session}
          table={table}
          seat={openSeat}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
