import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AtTable } from "../../client/session";
import type { Player, View } from "../../types";
import { Face } from "../../ui/Card";
import { useSettled } from "../../ui/hooks";
import { MuteButton } from "../../ui/Preferences";
import { t } from "../../words";
import { Countdown } from "../play/Countdown";
import { StartsIn } from "../play/NextGame";
import { Scores } from "../play/results/Scores";
import { storyCaption } from "../table/captions";
import { Dock } from "../table/Dock";
import { show } from "../table/showChunk";
import { Table } from "../table/Table";

const BILLING_MS = 4000;

interface TvGameProps extends AtTable {
  view: View;
  strip?: ComponentChildren;
  isFinal?: boolean;
}

export function TvGame({ session, table, view, strip, isFinal }: TvGameProps) {
  const { deadline, stage } = session.main;
  const beat = stage.step.value?.beat;
  const { players, clock } = table;
  const names = players.map((player) => player.name);
  const paused = { title: t("pause.title"), detail: t("pause.detail") };
  const Victory = show()?.Victory;
  const isDuel = view.alive.length === 2 && view.hand_sizes.length > 2;
  const [one, other] = view.alive.map((seat) => names[seat]);
  return (
    <>
      <Table
        class="tv"
        {...{ players, view, beat, strip }}
        onSkip={() => session.skipAhead()}
        reactions={session.reactions.value}
        match={session.mode.inContest ? undefined : table}
        noLog
        middle={
          view.winner === null ? undefined : (
            <div class="tv-results">
              {table.champion === null && Victory && <Victory {...{ view, players }} story={table.story} />}
              {!session.mode.inContest && <Scores table={table} />}
              {table.starts_in !== null && <StartsIn session={session} />}
            </div>
          )
        }
        before={
          <p class="tv-corner duel">{isDuel && <b>{t("table.final", { name: one, target: other })}</b>}</p>
        }
        after={
          <p class="tv-corner">
            {session.mode.hasHost && session.transport.can("take_codes") && (
              <span class="tv-code">
                {t("invite.code")} <b translate={false}>{table.code}</b>
              </span>
            )}
            <MuteButton />
          </p>
        }
      >
        {view.winner === null && (
          <Dock
            caption={table.paused ? paused : storyCaption(view, names, beat)}
            extra={
              clock && clock.kind !== "idle" && <Countdown key={deadline} clock={clock} deadline={deadline} />
            }
          />
        )}
      </Table>
      {isFinal && <Billing view={view} players={players} />}
    </>
  );
}

/** Announces a final, unless the TV comes to it once someone is out. */
function Billing({ view, players }: { view: View; players: Player[] }) {
  const [isNews] = useState(view.alive.length === view.hand_sizes.length);
  if (useSettled(null, BILLING_MS) || !isNews) return null;
  return (
    <div class="billing" role="status">
      <h2>{t("tv.final")}</h2>
      <ul>
        {players.map(({ avatar, rival, name }, seat) => (
          <li key={seat}>
            <Face avatar={avatar} rival={rival} />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
