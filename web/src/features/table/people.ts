import type { CardId, ExplodeEvent, Player, TableView, View } from "../../types";
import { t } from "../../words";

/** What keeps a person from their seat, if anything. */
export function absence(player: Player): "left" | "stand_in" | "away" | undefined {
  return (["left", "stand_in", "away"] as const).find((state) => player[state]);
}

/** Whose game it is: a leaver's win passes on. Null if nobody's, and undefined until that is known. */
export function winnerOf(view: View, players: Player[]): number | null | undefined {
  if (view.winner === null) return undefined;
  if (players[0].won === undefined) return players[view.winner].left ? undefined : view.winner;
  const seat = players.findIndex((player) => player.won);
  return seat < 0 ? null : seat;
}

/** The view, with its last event naming whoever has won in place of the last seat alive. */
export function decidedView(view: View, players: Player[]): View {
  const seat = winnerOf(view, players) ?? null;
  if (seat === view.winner) return view;
  const events = view.events.filter(({ type }) => type !== "win");
  return { ...view, events: seat === null ? events : [...events, { type: "win", seat }] };
}

/** Whether the next game has a seat for this viewer, who waits for one or is about to. */
export function nextGameHasRoom(table: TableView): boolean {
  return table.you !== null || (table.queue_place ?? table.queue.length) < table.queue_seats;
}

/** How a seat that is out went out. */
export function exitOf(view: View, seat: number): ExplodeEvent | undefined {
  if (view.alive.includes(seat)) return undefined;
  return view.events.filter((event) => event.type === "explode").findLast((event) => event.seat === seat);
}

/** The viewer's cards that everyone sees. */
export function markedCards({ lasting, seat }: View): CardId[] {
  return lasting.flatMap((one) => (one.seat === seat && one.kind === "marked" && one.card) || []);
}

/** Each help that a player has, in a few words. */
export function helpFor(player: Player): string[] {
  const kinds = ["more_time", "hints", "extra_defuses", "shares_device"] as const;
  return kinds
    .filter((kind) => player[kind])
    .map((kind) => t(`seat.${kind}`, { count: Number(player[kind]) }));
}
