/** The shapes in docs/api.md. Those of the game itself are generated from the engine. */
import type { CardId } from "./generated/cards";
import type { Rules, View } from "./generated/shapes";

export type { CardId, Edition, Expansion, Family } from "./generated/cards";
export type * from "./generated/shapes";

export type BotLevel = "random" | "easy" | "normal" | "hard";

export interface Player {
  /** Stays the same at a table, whatever becomes of the seat and the name. */
  id?: number;
  name: string;
  bot: BotLevel | null;
  /** A bot's character. */
  rival?: string | null;
  avatar: number;
  wins?: number;
  /** In each of the match's latest games; 1 is a win. */
  places?: number[];
  /** In the match, from 1. Ties share one. */
  rank?: number;
  /** Right guesses in the match. */
  guessed?: number;
  /** Has called for the next game. */
  ready?: boolean;
  away?: boolean;
  stand_in?: boolean;
  left?: boolean;
  /** Left before the match was decided, and so wins nothing more in it. */
  gave_up?: boolean;
  /** Whether the finished game is theirs: a leaver's win passes on. */
  won?: boolean;
  abandoned?: boolean;
}

export interface Clock {
  kind: "nope" | "turn" | "idle";
  seconds: number;
  left: number;
}

export interface Settings {
  rules: Partial<Rules>;
  nope_seconds: number | null;
  turn_seconds: number | null;
  bot_seconds: number;
  grace_seconds: number;
  locked: boolean;
  paused: boolean;
  first_to: number | null;
  listed: boolean;
  chat: boolean;
}

export interface Award {
  kind: "luckiest" | "most_nopes" | "best_trap";
  seat: number;
  value: number;
}

export type GuessKind = "next" | "winner";

export interface RuleSet {
  rules: Rules;
  house_rules: Partial<Rules>;
  deck: Partial<Record<CardId, number>>;
  max_players: number;
}

export interface RungResult {
  id: string;
  goal: string;
  won: boolean;
  met: boolean;
}

export interface TableState extends Omit<Settings, "rules">, RuleSet {
  code: string;
  status: "lobby" | "playing" | "over";
  seq: number;
  you: number | null;
  host: number | null;
  host_name: string | null;
  hosting: boolean;
  players: Player[];
  queue: string[];
  queued: boolean;
  queue_place: number | null;
  queue_seats: number;
  no_deal: Refusal | null;
  game: string | null;
  commitment: string | null;
  next_commitment: string;
  clock: Clock | null;
  hints: boolean;
  rung: RungResult | null;
  /** The day, if the game is its puzzle. */
  puzzle: string | null;
  champion: number | null;
  /** A table of a kind has no host, and no link leads to a seat at it. */
  kind: "quick" | "tournament" | null;
  tournament: string | null;
  /** Seconds until the next game starts by itself. */
  starts_in: number | null;
  free_text: boolean;
  awards: Award[];
  guesses: Record<GuessKind, number | null>;
  may_guess: GuessKind[];
  view: View | null;
}

/** A phrase, which may be aimed at a seat, or free text. */
export type Saying = { phrase: string; to?: number } | { text: string };

export interface Said {
  seat: number;
  player: number;
  phrase: string | null;
  to: number | null;
  text: string | null;
}

export interface OpenTable extends Pick<Rules, "edition" | "expansions"> {
  code: string;
  host: string;
  players: number;
  max_players: number;
  first_to: number | null;
}

export interface OpenTables {
  tables: OpenTable[];
  listing: boolean;
  quick_match: boolean;
}

export interface Refusal {
  code: string;
  message?: string;
  /** In a record, the move at fault. */
  move?: number;
  args?: Record<string, string | number>;
}

/** Why a hint's move is good. */
export interface Reason {
  code: string;
  args: Record<string, string | number>;
}

export interface StoredGame {
  id: string;
  link: string;
  record: { players: string[]; moves: unknown[] };
  /** In Unix seconds; null if it is kept for good. */
  expires: number | null;
  seats: Pick<Player, "bot" | "rival" | "avatar" | "abandoned" | "won" | "left">[] | null;
}

export interface Seating {
  code: string;
  seat: number | null;
  token: string;
}
