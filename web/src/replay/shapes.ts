/** The shapes in docs/review.md. */
import type { GameEvent, Move, Reason, Refusal, Rules } from "../types";

export interface Proof {
  commitment: string;
  secret: string;
  entropy: string[];
  shuffles: number;
  steals: number;
}

export type ToldEvent = GameEvent & { secret?: object; witnesses?: number[] };

export interface Replay {
  players: string[];
  rules: Rules;
  steps: Record<string, unknown>[];
  events: ToldEvent[];
  fairness: Proof | { error: Refusal & { move: number | null } };
}

export interface Mistake {
  step: number;
  seat: number;
  played: Move;
  better: Move;
  chance: number;
  best: number;
  why?: Reason;
}

export interface Moment {
  start: number;
  end: number;
  events: GameEvent[];
  seat: number;
  before: number;
  after: number;
  cause: "luck" | "choice" | "mistake";
  forced?: boolean;
  reason: { code: string; args: { seat: number; placer?: number; risk?: number } };
}

export interface Review {
  rough: boolean;
  forfeits?: number[];
  chances: { step: number; shares: number[] }[];
  swings: Moment[];
  explosions: Moment[];
  mistakes: Mistake[];
  seats: { luck: number; choices: number }[];
}
