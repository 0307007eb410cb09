/** The one account of a played game: what a table, a server or a file adds to what the device knew. */
import { isInPlay } from "../../cards";
import type { FinishedGame, Player, TableView } from "../../types";
import { mergedDecks } from "./decks";
import type { PlayedGame, Progress, PuzzleResult } from "./shapes";

type Result = PlayedGame["result"];

export const GONE = 0;

export function opponents(seats: Pick<Player, "bot" | "rival">[], own: number | null): string[] {
  return seats.filter((_, seat) => seat !== own).map(({ rival, bot }) => rival ?? bot ?? "person");
}

function resultOf({ won, abandoned }: Pick<Player, "won" | "abandoned">): Result {
  if (!won) return "lost";
  return abandoned ? "over" : "won";
}

export function seenAtTable(game: PlayedGame, { players, view, status }: TableView): PlayedGame {
  const { seat } = game;
  const running = status === "playing";
  if (seat === null) return { ...game, running, result: running ? "playing" : "over" };
  if (players[seat].won !== undefined) return { ...game, running, result: resultOf(players[seat]) };
  return { ...game, running, result: view && !isInPlay(view, seat) ? "lost" : "playing" };
}

/** The server has the last word: a win can pass to someone who was out, and a seat can move to another device. */
export function toldByServer(game: PlayedGame, { seats, expires }: FinishedGame): PlayedGame {
  const own = seats?.[game.seat ?? -1];
  let result: Result = game.result === "playing" ? "over" : game.result;
  if (own?.won !== undefined) {
    const hasLeft = own.left ?? game.result === "left";
    result = hasLeft && game.result !== "lost" ? "left" : resultOf(own);
  }
  const against = game.against ?? (seats ? opponents(seats, game.seat) : undefined);
  return { ...game, expires, result, against, running: false };
}

export function goneFromServer(game: PlayedGame): PlayedGame {
  return { ...game, expires: GONE, running: false, result: game.result === "playing" ? "over" : game.result };
}

/** A date that has passed hides nothing: only the server knows whether the replay is gone. */
export function hasReplay({ result, running, expires }: PlayedGame): boolean {
  return result !== "playing" && !running && expires !== GONE;
}

/** Whether tallies and charts count it. Each such game is in the list too, under its result. */
export function isCounted(game: PlayedGame): boolean {
  return !game.kind && game.seat !== null && ["won", "lost", "left"].includes(game.result);
}

export interface Met {
  name: string;
  avatar?: number;
  wins: number;
  losses: number;
}

/** This device's record in the games that it shared with each person, the most met first. `games` are newest first. */
export function peopleMet(games: PlayedGame[]): Met[] {
  const people = new Map<string, Met>();
  for (const { players, avatars, against = [], seat, result } of games.filter(isCounted)) {
    const others = players.map((_, other) => other).filter((other) => other !== seat);
    for (const other of others.filter((_, place) => against[place] === "person")) {
      const key = players[other].normalize().toLowerCase();
      const met = people.get(key) ?? { name: players[other], avatar: avatars?.[other], wins: 0, losses: 0 };
      met[result === "won" ? "wins" : "losses"]++;
      people.set(key, met);
    }
  }
  return [...people.values()].sort((one, other) => other.wins + other.losses - one.wins - one.losses);
}

function merged<T>(own: Record<string, T>, other: Record<string, T>, both: (own: T, other: T) => T) {
  const all = new Map(Object.entries(own));
  for (const [key, entry] of Object.entries(other)) {
    const known = all.get(key);
    all.set(key, known ? both(known, entry) : entry);
  }
  return Object.fromEntries(all);
}

function bothPuzzles(own: PuzzleResult, other: PuzzleResult): PuzzleResult {
  const solved = [own, other].filter((result) => result.solved);
  const counted = solved.length > 0 ? solved : [own, other];
  const misses = [...new Set(counted.flatMap((result) => result.misses))];
  return { misses, solved: solved.length > 0, timely: counted.some((result) => result.timely) };
}

function byId(games: PlayedGame[]): Record<string, PlayedGame> {
  return Object.fromEntries(games.map((game) => [game.id, game]));
}

/** Nothing of either is lost. Where they differ on a game, the device's own word stands. */
export function mergedProgress(own: Progress, more: Progress): Progress {
  const games = merged(byId(own.games), byId(more.games), (mine, other) => ({ ...other, ...mine }));
  return {
    ladder: merged(own.ladder, more.ladder, (mine, other) => ({ met: mine.met || other.met })),
    puzzles: merged(own.puzzles, more.puzzles, bothPuzzles),
    games: Object.values(games).sort((a, b) => b.date - a.date),
    decks: mergedDecks(own.decks, more.decks),
  };
}
