/** All that a device keeps, by name. The page imports only the types; a file is checked against the schemas. */
import * as v from "valibot";
import { AVATAR_COUNT } from "../../art";
import type { BotLevel, CardId, Deck, ModeName, Move, Settings, TableView } from "../../types";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15)); // fit for a Date
const id = v.pipe(v.string(), v.regex(/^[a-z\d][a-z\d_]*$/));
const texts = v.array(v.string());

/** For what only ever goes back to a server, which refuses what it doesn't know. */
function text<T extends string>() {
  return v.custom<T>((value) => typeof value === "string");
}

/** Valibot's own takes a list for an object, and passes over keys such as `__proto__` in silence. */
function keyed<Key extends v.GenericSchema<string>, Value extends v.GenericSchema>(key: Key, value: Value) {
  const isPlain = (found: unknown) =>
    !Array.isArray(found) && Object.keys(found ?? {}).every((name) => v.is(key, name));
  return v.pipe(v.unknown(), v.check(isPlain), v.record(key, value));
}

const amount = v.union([count, v.array(count)]);
const recipe = v.looseObject({
  name: v.optional(v.string()),
  players: v.array(count),
  deal: amount,
  cards: keyed(id, amount),
});
/** As far as the page itself reads one. The server refuses whatever else is wrong with it. */
const deck = v.custom<Deck>((value) =>
  v.is(
    v.looseObject({
      edition: v.optional(v.picklist(["classic", "modern", "party"])),
      expansions: v.optional(texts),
      recipe: v.nullish(v.union([v.string(), recipe])),
    }),
    value,
  ),
);

export const playedGame = v.object({
  id,
  code: v.optional(v.string(), ""),
  /** The hash that this device saw before the deal; null if it saw none. The replay checks the deal by it. */
  commitment: v.nullable(v.string()),
  entropy: texts,
  /** Null in pass-and-play, where the device is several players. */
  seat: v.nullable(count),
  players: texts,
  avatars: v.optional(v.array(count)),
  date: time,
  /** `left` is a game given up, which is a loss. `over` was nobody's to win, or a bot won it for this player. */
  result: v.picklist(["playing", "won", "lost", "left", "over"]),
  /** Begun from a set position, or opened from a file, so it is in no tally. */
  kind: v.optional(v.picklist(["practice", "lesson", "opened"])),
  /** Whether others may still be playing it, so that it has no replay yet. */
  running: v.optional(v.boolean()),
  /** Once the server has been asked: until when it keeps the replay at least, in Unix seconds; null; or `GONE`. */
  expires: v.optional(v.nullable(time)),
  /** Whether this device dealt it, and not a server. A backup may bring it to either kind of page. */
  dealtHere: v.optional(v.boolean()),
  rung: v.optional(id),
  /** Each opponent's character or level, or `person`. */
  against: v.optional(v.array(id)),
  /** What its review said of this seat, once it has been read. */
  review: v.optional(v.object({ mistakes: count, choices: count, luck: time })),
});

/** The seats at one table, and the table as this device last saw it. */
const held = v.object({
  tokens: texts,
  /** `shared` is pass-and-play; `sharing` is that at an online table; `guide` is the guided first game. */
  mode: v.picklist(["online", "shared", "sharing", "guide"]),
  name: v.optional(v.string()),
  queued: v.optional(v.boolean()),
  tableMode: v.optional(text<ModeName>()),
  status: v.optional(text<TableView["status"]>()),
  game: v.optional(v.nullable(v.string())),
  /** When this device first saw that game. */
  since: v.optional(time),
  rivals: v.optional(texts),
  /** Whether other people sit there, who may start another game. A tournament's table has only the one. */
  withOthers: v.optional(v.boolean()),
  /** The rung's id, or the puzzle's day. */
  solo: v.optional(v.string()),
  /** Whether it is a quick match that is still looking for players. */
  looking: v.optional(v.boolean()),
});

const puzzleResult = v.object({
  /** The games in which the win slipped away. Ids, so that a reload counts none twice. */
  misses: texts,
  solved: v.boolean(),
  /** Whether the last try was begun by the puzzle's own day. */
  timely: v.boolean(),
});

const tournamentEntry = v.object({
  token: v.string(),
  /** When it was last seen going on, in milliseconds; 0 once it has ended or been left. */
  seen: time,
  /** The last table that the token was handed to. */
  table: v.optional(v.string()),
});

/** A table on the static site that is reached through the relay. */
const relayed = v.object({
  invitation: v.string(),
  /** Whether this device runs it. */
  hosts: v.boolean(),
  privateKey: v.optional(v.string()),
  /** For its host: the keys that have had a seat, and when a guest was last playing. */
  guests: texts,
  busyAt: time,
  games: texts,
  /** For a guest: those of the games that this device has a copy of. */
  kept: texts,
});

export const progress = {
  /** The rungs that have been won, by id, and whether their second goal has been met. */
  ladder: keyed(id, v.object({ met: v.boolean() })),
  puzzles: keyed(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)), puzzleResult),
  /** Newest first. */
  games: v.array(playedGame),
  decks: v.optional(v.array(deck), []),
};

export const places = {
  seats: keyed(v.string(), held),
  tournaments: keyed(v.string(), tournamentEntry),
  relayed: keyed(v.string(), relayed),
};

export const preferences = {
  offers: v.array(v.object({ token: v.string(), commitment: v.string(), entropy: v.string() })),
  profile: v.object({ name: v.string(), avatar: v.pipe(count, v.maxValue(AVATAR_COUNT - 1)) }),
  language: v.picklist(["en", "es", "es-419"]),
  theme: v.picklist(["auto", "light", "dark"]),
  speed: v.picklist(["slow", "normal", "fast", "instant"]),
  muted: v.boolean(),
  chatty: v.boolean(),
  bigCards: v.boolean(),
  /** `cards` reads the player's own secrets too. */
  aloud: v.picklist(["off", "prompts", "cards"]),
  /** The expansions' cards that have been explained. */
  met: v.array(text<CardId>()),
  quick: v.object({
    bots: count,
    level: text<BotLevel | "characters">(),
    rules: deck,
  }),
  /** What this device chose the last time it hosted. */
  hosting: v.custom<Settings>((value) => typeof value === "object" && value !== null),
};

type Read<Schemas extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Schemas, undefined>>;

export type Progress = Read<typeof progress>;

export interface Kept extends Progress, Read<typeof places>, Read<typeof preferences> {
  /** Which of the computer's addresses its links carry, if not the likeliest. */
  address: string;
  /** The secret that a server gave the browser that it opened. */
  owner: string;
  /** By table, the ids of the players whose talk and reactions this device drops. */
  hushed: Record<string, number[]>;
  /** The operator's switches as last heard, so that the next visit is drawn right from the start. */
  offered: { listing: boolean; quick_match: boolean; strangers?: boolean };
  /** Whether the move to an iPhone's home screen has been offered. */
  offeredMove: boolean;
  /** A mistake from a review that is being tried again. */
  retried: { code: string; seq: number; played: Move; better: Move } | null;
  /** The pace to go back to, at a table whose game is being skipped to its end. */
  skipped: { code: string; seconds: number } | null;
  /** A half-made choice, by the moment that it belongs to. */
  draft: Record<string, unknown>;
}

export type PlayedGame = v.InferOutput<typeof playedGame>;
export type Held = v.InferOutput<typeof held>;
export type Relayed = v.InferOutput<typeof relayed>;
export type PuzzleResult = v.InferOutput<typeof puzzleResult>;
export type TournamentEntry = v.InferOutput<typeof tournamentEntry>;
