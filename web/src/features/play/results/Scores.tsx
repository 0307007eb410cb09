import type { Player, TableView } from "../../../types";
import { classes, Glyph } from "../../../ui/Button";
import { Face } from "../../../ui/Card";
import { ordinal, t } from "../../../words";
import { results } from "../resultsChunk";
import { standingsOf } from "./ranking";

/** As many as fit under a name. */
const PLACES_SHOWN = 2;

/** The score as a row of faces. Unless it is `brief`, the champion, the awards and the best guesser come with it. */
export function Scores({ table, brief }: { table: TableView; brief?: boolean }) {
  const ranked = standingsOf(table);
  const Honours = brief ? undefined : results()?.Honours;
  return (
    <div class="score-board">
      <ol class={ranked.length > 5 ? "scores many" : "scores"} aria-label={t("over.score")}>
        {ranked.map((player) => (
          <Score key={player.id} player={player} table={table} />
        ))}
      </ol>
      {Honours && <Honours table={table} />}
    </div>
  );
}

function Score({ player, table }: { player: Player; table: TableView }) {
  const { name, avatar, rival, wins = 0, left, ready, places = [] } = player;
  const crowned = player === table.players[table.champion ?? -1];
  const latest = places.slice(-PLACES_SHOWN).map(ordinal);
  return (
    <li class={classes(left && "left", crowned && "crowned")}>
      <Face avatar={avatar} rival={rival} />
      <bdi>{name}</bdi>
      <b role="img" aria-label={t("over.wins", { count: wins })}>
        {wins}
        {table.first_to && <span>/{table.first_to}</span>}
      </b>
      <small>{left ? t("seat.left") : (places.length > PLACES_SHOWN ? "…" : "") + latest.join(" ")}</small>
      {ready && (
        <span class="ready" role="img" aria-label={t("next.ready")}>
          <Glyph name="check" />
        </span>
      )}
    </li>
  );
}
