/** What to say of a tournament as it stands. */
import { seatsAt } from "../../device/seats";
import type { TournamentView } from "../../types";
import { addCatalogues, t } from "../../words";

addCatalogues(
  import.meta.glob("../../../../src/gatitos/locales/*/tournament.json", { eager: true, import: "default" }),
);

export function formatText({ rounds }: TournamentView): string {
  return rounds === null ? t("cup.knockout") : t("cup.for_points", { count: rounds });
}

export function roundTitle({ rounds, round, advancing, table_count }: TournamentView): string {
  if (advancing === null) return t("cup.round_of", { round, rounds: rounds ?? round });
  if (rounds !== null) return t("cup.playoff");
  return table_count === 1 ? t("cup.final") : t("cup.round", { round });
}

/** What is at stake at each table. */
export function stakes({ advancing, table_count }: TournamentView): string {
  if (advancing === null) return t("cup.stakes.points");
  return table_count === 1 ? t("cup.stakes.final") : t("cup.stakes.knockout", { count: advancing });
}

export function hasteText({ status, haste }: TournamentView): string | undefined {
  return status === "playing" && haste ? t(`cup.haste.${Math.min(haste, 2)}`) : undefined;
}

export function headline(tournament: TournamentView, secondsLeft: number): { title: string; detail: string } {
  const { status, entrants, tables_playing, rounds, round } = tournament;
  if (status === "gathering")
    return { title: t("cup.entrants", { count: entrants }), detail: formatText(tournament) };
  if (status === "playing") {
    const playing = t("cup.playing", { count: tables_playing });
    return {
      title: roundTitle(tournament),
      detail: `${playing} ${hasteText(tournament) ?? stakes(tournament)}`,
    };
  }
  if (status === "over") return { title: t("cup.over"), detail: formatText(tournament) };
  return {
    title: secondsLeft > 0 ? t("cup.next_in", { seconds: secondsLeft }) : t("cup.next_soon"),
    detail: rounds !== null && round >= rounds ? t("cup.tied") : t("cup.done", { round }),
  };
}

/** Where this device's player stands. */
export function ownNews(tournament: TournamentView): string | undefined {
  const { status, standings, you, gone, tables, rounds, round, your_table } = tournament;
  const own = standings.find(({ id }) => id === you);
  if (gone) return t(`cup.you.${gone}`);
  if (!own) {
    const isTooLate = !(tournament.organising || tournament.takes_entries || status === "over");
    return isTooLate ? t("error.entries_closed") : undefined;
  }
  if (status === "gathering") return t("cup.you.entered", { name: own.name });
  if (status === "over") return t("cup.you.finished", { rank: own.rank });
  const table = tables.find(({ players }) => players.some(({ id }) => id === you));
  if (status === "playing" && table && !table.over) {
    const gaveUp = your_table !== null && seatsAt(your_table).tokens.length === 0;
    return t(gaveUp ? "cup.you.table_left" : "cup.you.table", { number: table.number });
  }
  if (rounds === null) return t(own.state === "in" ? "cup.you.through" : "cup.you.out");
  const score = own.places.some(Boolean)
    ? `${t("cup.you.score", { rank: own.rank, count: own.points })} `
    : "";
  const hasPlayoff = own.state === "in" && (status === "break" || tournament.advancing !== null);
  if (round >= rounds && !hasPlayoff) return score + t("cup.you.done");
  return score + t(own.state === "resting" ? "cup.you.resting" : "cup.you.next");
}
