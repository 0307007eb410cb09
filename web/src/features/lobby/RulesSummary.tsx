import { BoxArt } from "../../art";
import type { TableView } from "../../types";
import { t } from "../../words";
import { deckName, deckOf } from "../decks/deck";
import { ruleLines } from "../table/RulesDialog";
import { duration } from "./Pace";

export function RulesSummary({ table }: { table: TableView }) {
  const { expansions } = table.rules;
  const lines = [
    ...(table.first_to ? [t("match.first_to", { count: table.first_to })] : []),
    ...ruleLines(table),
    `${t("pace.window")}: ${duration(table.window_seconds)}`,
    `${t("pace.turn")}: ${duration(table.turn_seconds)}`,
  ];
  return (
    <>
      <h3>
        <bdi>{deckName({ ...deckOf(table), expansions: [] })}</bdi>
      </h3>
      {expansions.length > 0 && (
        <ul class="chosen-boxes">
          {expansions.map((box) => (
            <li key={box}>
              <span class="box-cover">
                <BoxArt box={box} />
              </span>
              <small>{t(`edition.${box}`)}</small>
            </li>
          ))}
        </ul>
      )}
      <ul class="bullets">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}
