import type { Player, TableView } from "../../../types";

/** Best first. */
export function standingsOf({ players }: TableView): Player[] {
  return [...players].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}
