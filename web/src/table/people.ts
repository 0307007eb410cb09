import type { Player, TableState } from "../types";

/** What keeps a person from their seat, if anything. */
export function absence(player: Player): "left" | "stand_in" | "away" | undefined {
  return (["left", "stand_in", "away"] as const).find((state) => player[state]);
}

/** The host's name; empty once every person has left. */
export function hostOf({ players, host }: TableState): string {
  return host === null ? "" : players[host].name;
}
