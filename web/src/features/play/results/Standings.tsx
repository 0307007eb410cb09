import { useEffect, useState } from "preact/hooks";
import type { AtTable } from "../../../client/session";
import { buzz, sound } from "../../../device/feedback";
import type { TableView } from "../../../types";
import { Button, classes } from "../../../ui/Button";
import { Face } from "../../../ui/Card";
import { Dialog, openDialogs } from "../../../ui/Dialog";
import { ordinal, t } from "../../../words";
import { social } from "../../lobby/socialChunk";
import { StartsIn } from "../NextGame";
import { Honours } from "./Champion";
import { standingsOf } from "./ranking";
import { SharePicture } from "./SharePicture";

/** The last explosion plays out first. */
const CROWNING_MS = 1800;
/** The game whose champion has been hailed, so that coming back from its replay doesn't do it again. */
let hailed: string | null = null;

/** Opens the standings, and does so by itself for a new champion. */
export function StandingsButton({ session, table }: AtTable) {
  const [sheet, setSheet] = useState<"standings" | "name" | null>(null);
  const champion = table.players[table.champion ?? -1];
  const close = () => setSheet(null);

  useEffect(() => {
    if (!champion || hailed === table.game) return;
    const timer = setTimeout(() => {
      hailed = table.game;
      if (openDialogs.peek() > 0) return;
      setSheet("standings");
      sound("win");
      if (table.champion === table.you) buzz([80, 60, 80, 60, 200]);
    }, CROWNING_MS);
    return () => clearTimeout(timer);
  }, [table.champion]);

  const SeatDialog = sheet === "name" ? social()?.SeatDialog : undefined;
  return (
    <>
      <Button
        icon="trophy"
        action="standings"
        label={t("standings.title")}
        onClick={() => setSheet("standings")}
      />
      {sheet === "standings" && (
        <Dialog title={t(champion ? "standings.final" : "standings.title")} onClose={close}>
          {champion && <Honours table={table} />}
          <Standings table={table} />
          {!champion && <Honours table={table} />}
          {table.you !== null && !champion && (
            <Button icon="pencil" action="rename" onClick={() => setSheet("name")}>
              {t("players.rename")}
            </Button>
          )}
          {(champion || table.starts_in !== null) && (
            <div class="dialog-foot stack">
              {table.starts_in !== null && <StartsIn session={session} />}
              {champion && <SharePicture table={table} />}
            </div>
          )}
        </Dialog>
      )}
      {SeatDialog && table.you !== null && (
        <SeatDialog session={session} table={table} seat={table.you} onClose={close} />
      )}
    </>
  );
}

function Standings({ table }: { table: TableView }) {
  const anyGuess = table.players.some((player) => player.guessed);
  return (
    <table class="match-standings">
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {t("standings.player")}
          </th>
          {anyGuess && <th scope="col">{t("standings.guesses")}</th>}
          <th scope="col">{t("standings.wins")}</th>
        </tr>
      </thead>
      <tbody>
        {standingsOf(table).map((player) => (
          <tr key={player.id} class={classes(player === table.players[table.you ?? -1] && "own")}>
            <td>{player.rank}</td>
            <th scope="row">
              <div>
                <Face avatar={player.avatar} rival={player.rival} />
                <span>
                  <bdi>{player.name}</bdi>
                  <small>
                    {[
                      player.bot && t("seat.bot"),
                      player.left && t("seat.left"),
                      player.places?.map(ordinal).join(" "),
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </span>
              </div>
            </th>
            {anyGuess && <td>{player.guessed}</td>}
            <td>
              <b>{player.wins}</b>
              {table.first_to && `/${table.first_to}`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
