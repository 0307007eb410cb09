import type { ComponentChildren } from "preact";
import type { SittingView } from "../../types";
import { classes } from "../../ui/Button";
import { CardIcon, Face } from "../../ui/Card";
import { ordinal, t } from "../../words";

interface SittingsProps {
  tables: SittingView[];
  /** What one can do with a table. */
  link?: (table: SittingView) => ComponentChildren;
}

/** A round's tables: who is still in at each, and the places once it has ended. */
export function Sittings({ tables, link }: SittingsProps) {
  return (
    <ul class="cup-tables">
      {tables.map((table) => (
        <li key={table.number} class={classes("panel", !table.over && "live")}>
          <header>
            <h3>{t("cup.table", { number: table.number })}</h3>
            {link?.(table) || <small>{t(table.over ? "cup.table.over" : "cup.table.live")}</small>}
          </header>
          <ul>
            {inOrder(table).map(({ id, name, avatar, out, left, place }) => (
              <li key={id} class={classes((table.over ? !place : out) && "faded")}>
                {out && !table.over ? <CardIcon card="kitten" /> : <Face avatar={avatar} />}
                <bdi>{name}</bdi>
                {(left || (out && !table.over)) && <small>{t(left ? "seat.left" : "seat.out")}</small>}
                {table.over && <b>{place ? ordinal(place) : "–"}</b>}
              </li>
            ))}
          </ul>
          {table.bots > 0 && <small>{t("cup.table.bots", { count: table.bots })}</small>}
        </li>
      ))}
    </ul>
  );
}

export function inOrder({ players, over }: SittingView): SittingView["players"] {
  const last = Number.MAX_SAFE_INTEGER;
  return over ? [...players].sort((one, other) => (one.place ?? last) - (other.place ?? last)) : players;
}
