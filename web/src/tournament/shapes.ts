/** The shapes in docs/tournaments.md. */
import type { Rules } from "../types";

interface Person {
  id: number;
  name: string;
  avatar: number;
}

export interface Standing extends Person {
  rank: number;
  points: number;
  wins: number;
  places: (number | null)[];
  state: "in" | "out" | "resting" | "left";
}

export interface Sitting {
  number: number;
  code: string | null;
  over: boolean;
  game: string | null;
  bots: number;
  players: (Person & { out: boolean; left: boolean; place: number | null; points: number | null })[];
}

export interface Tournament {
  code: string;
  status: "gathering" | "playing" | "break" | "over";
  rules: Rules;
  rounds: number | null;
  table_size: number;
  round: number;
  advancing: number | null;
  haste: number;
  starts_in: number | null;
  entrants: number;
  /** The lines of the whole standings, where leavers stay. */
  standing_count: number;
  takes_entries: boolean;
  you: number | null;
  gone: "left" | "removed" | null;
  your_table: string | null;
  organising: boolean;
  may_start: boolean;
  standings: Standing[];
  tables: Sitting[];
  table_count: number;
  tables_playing: number;
  champion: number | null;
}
