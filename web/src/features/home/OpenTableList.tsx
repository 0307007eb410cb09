import { useMemo, useRef } from "preact/hooks";
import { Link } from "../../router";
import type { OpenTable, RecipeId } from "../../types";
import { Glyph } from "../../ui/Button";
import { t } from "../../words";
import { deckName } from "../decks/deck";

/** Each table keeps its row. One that closes leaves a gap, which a new one may take at a later look. */
function placed(rows: (OpenTable | null)[], tables: OpenTable[]): (OpenTable | null)[] {
  const fresh = tables.filter((table) => !rows.some((row) => row?.code === table.code));
  const kept = rows.map(
    (row) => (row ? tables.find(({ code }) => code === row.code) : fresh.shift()) ?? null,
  );
  const all = [...kept, ...fresh];
  return all.slice(0, all.findLastIndex(Boolean) + 1);
}

export function OpenTableList({ tables }: { tables: OpenTable[] }) {
  const rows = useRef<(OpenTable | null)[]>([]);
  rows.current = useMemo(() => placed(rows.current, tables), [JSON.stringify(tables)]);
  return (
    <section class="stack open-tables">
      <h3>{t("open.title")}</h3>
      <ul class="stack">
        {rows.current.map((table, row) => (
          <li key={table?.code ?? row}>
            {table ? <Row table={table} /> : <p class="waiting">{t("open.gone")}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Row({ table }: { table: OpenTable }) {
  const { edition, expansions, recipe } = table;
  const facts = [
    deckName({ edition, expansions, recipe: recipe as RecipeId | null }),
    table.first_to && t("match.first_to", { count: table.first_to }),
  ];
  return (
    <Link to={`/t/${table.code}`} class="button resume">
      <span>
        <b>{t("open.table", { name: table.host ?? "" })}</b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <Glyph name="people" />
      <span role="img" aria-label={t("lobby.players", { count: table.players, most: table.max_players })}>
        {table.players}/{table.max_players}
      </span>
    </Link>
  );
}
