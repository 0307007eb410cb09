import type { Mode } from "../modes/mode";
import { site } from "../site";
import type { FinishedGame, Review, TableView } from "../types";
import { relayedAt } from "./relayed";
import { kept, type PlayedGame } from "./store";
import { goneFromServer, isCounted, opponents, seenAtTable } from "./store/history";

export type { PlayedGame } from "./store";
export { hasReplay } from "./store/history";
export type ReviewedGame = PlayedGame & Required<Pick<PlayedGame, "review">>;

const MOST_GAMES = 2000;
const MOST_OFFERS = 30;

export const playedGames = kept.games;
const offers = kept.offers;

export function countedGames(): PlayedGame[] {
  return playedGames.value.filter(isCounted);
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

/** At an online table, a shared phone's games are those of its first seat, its owner's. */
export function rememberGame(table: TableView, mode: Mode): void {
  const { game: id, view } = table;
  if (!id || !view || view.seat === null || mode.history === "none") return;
  if (playedGames.value.some((game) => game.id === id)) {
    changeGame(id, (game) => seenAtTable(game, table));
    return;
  }
  const seat = mode.passesDevice && !mode.invites ? null : view.seat;
  const entropy = offers.value
    .filter((offer) => offer.commitment === table.commitment)
    .map((offer) => offer.entropy);
  const dealtIn = table.players.slice(0, view.hand_sizes.length);
  const game: PlayedGame = {
    id,
    code: table.code,
    commitment: entropy.length > 0 ? table.commitment : null,
    entropy,
    seat,
    players: dealtIn.map((player) => player.name),
    avatars: dealtIn.map((player) => player.avatar),
    against: opponents(dealtIn, seat),
    rung: table.rung?.id,
    date: Date.now(),
    dealtHere: Boolean(site) && relayedAt(table.code)?.hosts !== false,
    result: "playing",
    // After a lesson or practice its table deals real games.
    kind: mode.history === "counted" || table.commitment !== null ? undefined : mode.history,
  };
  addGame(seenAtTable(game, table));
}

export function rememberOpened({ id, record, expires }: FinishedGame): void {
  const unseen = { code: "", commitment: null, entropy: [], seat: null };
  addGame({
    id,
    ...unseen,
    players: record.players,
    date: Date.now(),
    result: "over",
    kind: "opened",
    expires,
  });
}

function addGame(game: PlayedGame): void {
  playedGames.value = [game, ...playedGames.value].slice(0, Math.max(MOST_GAMES, playedGames.value.length));
}

/** Nothing is written unless something changed, since a table tells of its game at every move. */
export function changeGame(id: string, change: (game: PlayedGame) => PlayedGame): void {
  const known = playedGames.value.find((game) => game.id === id);
  const changed = known && change(known);
  if (changed && JSON.stringify(changed) !== JSON.stringify(known))
    playedGames.value = playedGames.value.map((game) => (game === known ? changed : game));
}

export function rememberReview(id: string, review: Review): void {
  const seat = playedGames.value.find((game) => game.id === id)?.seat;
  if (seat == null || !review.seats[seat]) return;
  const { luck, choices } = review.seats[seat];
  const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat).length;
  changeGame(id, (game) => ({ ...game, review: { mistakes, choices, luck } }));
}

/** For a seat given up or lost in mid-game: how it ends is no longer this player's doing. */
export function abandonGame(code: string): void {
  const game = playedGames.value.find((other) => other.code === code && other.result === "playing");
  if (game) changeGame(game.id, (known) => ({ ...known, result: "left" }));
}

export function forgetReplay(id: string): void {
  changeGame(id, (game) => (game.expires === undefined ? game : goneFromServer(game)));
}
