import type { Player, TableState } from "../types";

/** Best first. */
export function standingsOf({ players }: TableState): Player[] {
  return [...players].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}
