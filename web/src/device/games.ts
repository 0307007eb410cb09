import type { TableState } from "../types";
import { stored } from "./stored";

/** A game played on this device. The replay checks its deal against `commitment` and `entropy`. */
export interface PlayedGame {
  id: string;
  code: string;
  /** The hash that this device saw before the deal; null if it saw none. */
  commitment: string | null;
  entropy: string[];
  /** Null in pass-and-play, where the device is several players. */
  seat: number | null;
  players: string[];
  date: number;
  result: "playing" | "won" | "lost" | "over";
}

const MOST_GAMES = 200;
const MOST_OFFERS = 30;

/** Newest first. */
export const playedGames = stored<PlayedGame[]>("games", []);
const offers = stored<{ token: string; commitment: string; entropy: string }[]>("offers", []);

export function hasOffered(token: string, commitment: string): boolean {
  return offers.value.some((offer) => offer.token === token && offer.commitment === commitment);
}

export function rememberOffer(token: string, commitment: string, entropy: string): void {
  offers.value = [{ token, commitment, entropy }, ...offers.value].slice(0, MOST_OFFERS);
}

/** Forgets an offer that the server didn't take, so that no replay is blamed for leaving it out. */
export function withdrawOffer(entropy: string): void {
  offers.value = offers.value.filter((offer) => offer.entropy !== entropy);
  playedGames.value = playedGames.value.map((game) => ({
    ...game,
    entropy: game.entropy.filter((other) => other !== entropy),
  }));
}

export function resultOf(seat: number | null, winner: number | null): PlayedGame["result"] {
  if (winner === null) return "playing";
  if (seat === null) return "over";
  return seat === winner ? "won" : "lost";
}

export function rememberGame(table: TableState, shared: boolean): void {
  const { game: id, view } = table;
  if (!id || !view || view.seat === null) return;
  const seat = shared ? null : view.seat;
  const result = resultOf(seat, view.winner);

  const known = playedGames.value.find((game) => game.id === id);
  if (known) {
    if (known.result !== result) updateGame(id, result);
    return;
  }
  const entropy = offers.value
    .filter((offer) => offer.commitment === table.commitment)
    .map((offer) => offer.entropy);
  const commitment = entropy.length > 0 ? table.commitment : null;
  const players = table.players.slice(0, view.hand_sizes.length).map((player) => player.name);
  const game = { id, code: table.code, commitment, entropy, seat, players, date: Date.now(), result };
  playedGames.value = [game, ...playedGames.value].slice(0, MOST_GAMES);
}

export function updateGame(id: string, result: PlayedGame["result"]): void {
  playedGames.value = playedGames.value.map((game) => (game.id === id ? { ...game, result } : game));
}
