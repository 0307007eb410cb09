import { expect, test } from "vitest";
import type { FinishedGame, GameSeat } from "../../types";
import { goneFromServer, hasReplay, isCounted, mergedProgress, peopleMet, toldByServer } from "./history";
import type { PlayedGame } from "./shapes";

function game(more: Partial<PlayedGame> = {}): PlayedGame {
  const players = ["Ana", "Luna"];
  return {
    id: "0a",
    code: "",
    commitment: null,
    entropy: [],
    seat: 0,
    players,
    date: 1,
    result: "playing",
    ...more,
  };
}

function told(own: Partial<GameSeat>): FinishedGame {
  const seats: GameSeat[] = [
    { bot: null, avatar: 0, ...own },
    { bot: "hard", avatar: 1 },
  ];
  return { expires: null, seats } as FinishedGame;
}

test.each([
  ["playing", { won: true }, "won"],
  ["lost", { won: true, left: false }, "won"],
  ["playing", { won: true, abandoned: true }, "over"],
  ["playing", { won: false, left: true }, "left"],
  ["left", { won: false, left: false }, "lost"],
  ["lost", { won: false, left: true }, "lost"],
  ["won", {}, "won"],
  ["playing", {}, "over"],
] as const)("a game that was %s here and %j on the server is %s", (result, own, expected) => {
  const settled = toldByServer(game({ result, running: true }), told(own));
  expect(settled).toMatchObject({ result: expected, running: false, expires: null, against: ["hard"] });
});

test("a game whose replay is gone still counts", () => {
  const gone = goneFromServer(game({ result: "won" }));
  expect([hasReplay(gone), isCounted(gone)]).toEqual([false, true]);
});

test("practice, opened records and pass-and-play don't count", () => {
  const others = [{ kind: "practice" }, { kind: "opened" }, { seat: null }] as const;
  expect(others.map((more) => isCounted(game({ result: "won", ...more })))).toEqual([false, false, false]);
});

test("merging keeps every game, the device's own word on each, and a solved puzzle's result", () => {
  const review = { mistakes: 1, choices: 9, luck: 0.1 };
  const own = {
    ladder: {},
    puzzles: { day: { misses: ["a", "b"], solved: false, timely: true } },
    games: [game({ result: "won" })],
    decks: [],
  };
  const more = {
    ladder: {},
    puzzles: { day: { misses: ["c"], solved: true, timely: false } },
    games: [game({ result: "lost", review }), game({ id: "0b", date: 2, result: "lost" })],
    decks: [],
  };
  const { games, puzzles } = mergedProgress(own, more);
  expect(games).toEqual([more.games[1], game({ result: "won", review })]);
  expect(puzzles).toEqual(more.puzzles);
});

test("wins and losses are counted with each person by name, and with no bot", () => {
  const three = { players: ["Luis", "Ana", "Luna"], seat: 1, against: ["person", "hard"] };
  const games = [
    game({ ...three, result: "won" }),
    game({ players: ["Ana", "LUIS", "Eva"], against: ["person", "person"], result: "left" }),
    game({ ...three, result: "won", kind: "practice" }),
    game({ ...three, result: "playing" }),
  ];
  expect(peopleMet(games)).toMatchObject([
    { name: "Luis", wins: 1, losses: 1 },
    { name: "Eva", wins: 0, losses: 1 },
  ]);
});
