import { language } from "../../../device/preferences";
import type { Player, TableView } from "../../../types";
import { listOf, t } from "../../../words";

export interface Honour {
  kind: string;
  /** The first of those who share it. */
  player: Player;
  title: string;
  detail: string;
}

const MOST_NAMED = 3;

function namesOf(players: Player[]): string {
  const names = players.map((player) => player.name);
  if (names.length <= MOST_NAMED) return listOf(names);
  const named = names.slice(0, MOST_NAMED - 1);
  return listOf([...named, t("award.others", { count: names.length - named.length })]);
}

function honour(kind: string, players: Player[], count: number): Honour {
  return {
    kind,
    player: players[0],
    title: t("award.to", { title: t(`award.${kind}`), names: namesOf(players) }),
    detail: t(`award.${kind}.detail`, { count, value: count.toLocaleString(language.value) }),
  };
}

/** The match's awards, and whoever has guessed best so far. Those who tie share one. */
export function honoursOf({ awards, players }: TableView): Honour[] {
  const honours = [...new Set(awards.map((award) => award.kind))].map((kind) => {
    const shared = awards.filter((award) => award.kind === kind);
    return honour(
      kind,
      shared.map(({ seat }) => players[seat]),
      shared[0].value,
    );
  });
  const eligible = players.filter((player) => !player.gave_up);
  const most = Math.max(...eligible.map((player) => player.guessed ?? 0));
  const seers = eligible.filter((player) => player.guessed === most);
  return most > 0 ? [...honours, honour("best_guesser", seers, most)] : honours;
}
