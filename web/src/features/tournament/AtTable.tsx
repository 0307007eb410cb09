/** What a tournament adds to one of its tables. */

import type { Beat } from "../../stage/beats";
import type { TableView, TournamentView, View } from "../../types";
import { classes, Glyph, SteadyButton } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { ordinal, t } from "../../words";
import { Panel } from "../play/frame";
import { storyCaption } from "../table/captions";
import { Log } from "../table/Log";
import { decidedView } from "../table/people";
import { hasteText, roundTitle } from "./news";
import { inOrder } from "./Sittings";

/** The round's name, or why the clocks have shrunk. On a phone it opens the standings. */
export function Banner({ tournament, onOpen }: { tournament: TournamentView; onOpen?: () => void }) {
  const haste = hasteText(tournament);
  const words = <span role="status">{haste ?? roundTitle(tournament)}</span>;
  const look = classes("cup-banner", haste && "hurried");
  if (!onOpen) return <p class={look}>{words}</p>;
  return (
    <button type="button" class={look} data-action="tournament" onClick={onOpen}>
      <Glyph name="trophy" />
      {words}
    </button>
  );
}

interface DockProps {
  tournament: TournamentView;
  table: TableView;
  /** The tournament may know the result before this screen has shown it. */
  beat?: Beat;
  onDone: () => void;
}

/** For a watcher, and for everyone once the game has ended. Its places are the tournament's. */
export function TournamentDock({ tournament, table, beat, onDone }: DockProps) {
  const view = decidedView(table.view as View, table.players);
  const names = table.players.map(({ name }) => name);
  const actions = (
    <SteadyButton tone="main" action="standings" onClick={onDone}>
      {t("cup.standings")}
    </SteadyButton>
  );
  const sitting = tournament.tables.find(({ code, over }) => code === table.code && over);
  if (!sitting || beat) {
    return (
      <Panel caption={storyCaption(view, names, beat)} actions={actions}>
        <div class="watching">
          <Log view={view} names={names} />
        </div>
      </Panel>
    );
  }
  const own = sitting.players.find(({ id }) => id === tournament.you);
  const champion = sitting.players.find(({ id }) => id === tournament.champion);
  const title = own?.place ? t("cup.you.placed", { place: ordinal(own.place) }) : roundTitle(tournament);
  const forfeits = sitting.players.some(({ place }) => !place) ? t("cup.forfeit") : "";
  return (
    <Panel
      caption={{ title, detail: champion ? t("cup.champion", { name: champion.name }) : forfeits }}
      actions={actions}
    >
      <div class="over">
        <ol class={sitting.players.length > 5 ? "scores many" : "scores"}>
          {inOrder(sitting).map(({ id, name, avatar, place, points, left }) => (
            <li key={id}>
              <Face avatar={avatar} />
              <bdi>{name}</bdi>
              <b>{place ? ordinal(place) : "–"}</b>
              <small>
                {[points !== null && t("cup.pts", { count: points }), left && t("cup.state.left")]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}
