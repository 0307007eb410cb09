import { isInPlay } from "../cards";
import { site } from "../site";
import type { Player, TableState } from "../types";
import type { Mode } from "./seats";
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
  /** `left` is a game given up, which is a loss. `over` was nobody's to win, or a bot won it for this player. */
  result: "playing" | "won" | "lost" | "left" | "over";
  /** Begun from a set position, so it is in no tally. */
  kind?: "practice" | "lesson";
  /** Whether others may still be playing it, so that it has no replay yet. */
  running?: boolean;
  /** Once the server has been asked: until when it keeps the replay at least, in Unix seconds; null; or `GONE`. */
  expires?: number | null;
  /** Whether this device dealt it, and not a server. A backup may bring it to either kind of page. */
  dealtHere?: boolean;
  rung?: string;
  /** Each opponent's character or level, or `person`. */
  against?: string[];
  /** What its review said of this seat, once it has been read. */
  review?: { mistakes: number; choices: number; luck: number };
}

export type ReviewedGame = PlayedGame & Required<Pick<PlayedGame, "review">>;

export const GONE = 0;

const MOST_GAMES = 2000;
const MOST_OFFERS = 30;

/** Newest first. */
export const playedGames = stored<PlayedGame[]>("games", []);
const offers = stored<{ token: string; commitment: string; entropy: string }[]>("offers", []);

/** The games that tallies and charts count. */
export function countedGames(): PlayedGame[] {
  return playedGames.value.filter(
    (game) => !game.kind && game.seat !== null && ["won", "lost", "left"].includes(game.result),
  );
}

/** A date that has passed hides nothing: only the server knows whether the replay is gone. */
export function hasReplay({ result, running, expires }: PlayedGame): boolean {
  return result !== "playing" && !running && expires !== GONE;
}

export function opponents(seats: Pick<Player, "bot" | "rival">[], own: number | null): string[] {
  return seats.filter((_, seat) => seat !== own).map(({ rival, bot }) => rival ?? bot ?? "person");
}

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

export function resultOf({ won, abandoned }: Pick<Player, "won" | "abandoned">): PlayedGame["result"] {
  if (!won) return "lost";
  return abandoned ? "over" : "won";
}

function resultAt({ players, view }: TableState, seat: number | null): PlayedGame["result"] {
  if (seat === null) return view?.winner === null ? "playing" : "over";
  if (players[seat].won !== undefined) return resultOf(players[seat]);
  return view && !isInPlay(view, seat) ? "lost" : "playing";
}

export function rememberGame(table: TableState, mode: Mode): void {
  const { game: id, view } = table;
  if (!id || !view || view.seat === null || table.puzzle) return;
  const seat = mode === "shared" ? null : view.seat;
  const result = resultAt(table, seat);
  const running = table.status === "playing";

  const known = playedGames.value.find((game) => game.id === id);
  if (known) {
    if (known.result !== result || known.running !== running) updateGame(id, { result, running });
    return;
  }
  const entropy = offers.value
    .filter((offer) => offer.commitment === table.commitment)
    .map((offer) => offer.entropy);
  const commitment = entropy.length > 0 ? table.commitment : null;
  const dealtIn = table.players.slice(0, view.hand_sizes.length);
  const game: PlayedGame = {
    id,
    code: table.code,
    commitment,
    entropy,
    seat,
    players: dealtIn.map((player) => player.name),
    against: opponents(dealtIn, seat),
    rung: table.rung?.id,
    date: Date.now(),
    dealtHere: Boolean(site),
    result,
    running,
  };
  if (table.commitment === null && !table.rung) game.kind = mode === "guide" ? "lesson" : "practice";
  playedGames.value = [game, ...playedGames.value].slice(0, Math.max(MOST_GAMES, playedGames.value.length));
}

export function updateGame(id: string, change: Partial<PlayedGame>): void {
  playedGames.value = playedGames.value.map((game) => (game.id === id ? { ...game, ...change } : game));
}

interface Verdicts {
  mistakes: { seat: number }[];
  seats: { luck: number; choices: number }[];
}

export function rememberReview(id: string, review: Verdicts): void {
  const seat = playedGames.value.find((game) => game.id === id)?.seat;
  if (seat == null || !review.seats[seat]) return;
  const { luck, choices } = review.seats[seat];
  const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat).length;
  updateGame(id, { review: { mistakes, choices, luck } });
}

/** For a seat given up or lost in mid-game: how it ends is no longer this player's doing. */
export function abandonGame(code: string): void {
  const game = playedGames.value.find((other) => other.code === code && other.result === "playing");
  if (game) updateGame(game.id, { result: "left" });
}

export function forgetReplay(id: string): void {
  if (playedGames.value.some((game) => game.id === id && game.expires !== undefined))
    updateGame(id, { expires: GONE });
}
