import type { Beat } from "../../stage/beats";
import type { Move, Player, View } from "../../types";

/** The moment that a player has before their page passes for them. */
export interface Glance {
  ms: number;
  /** Missing where there is nothing to wait for. */
  onWait?: () => void;
}

/** What every panel of the dock works with. */
export interface Turn {
  view: View;
  players: Player[];
  names: string[];
  /** Changes with every move, so that a half-made choice doesn't outlive its moment. */
  seq: number;
  /** Names this moment among all tables and games. */
  moment: string;
  /** In a puzzle, where the rival sees all. */
  faceUp?: boolean;
  /** Whether the device is one player's alone. */
  isPrivate?: boolean;
  beat?: Beat;
  glance?: Glance;
  act: (move: Move) => void;
}

export function legalMoves<Verb extends Move["do"]>(view: View, verb: Verb): (Move & { do: Verb })[] {
  return view.legal.filter((move): move is Move & { do: Verb } => move.do === verb);
}

export function legalMove(view: View, verb: Move["do"]): Move | undefined {
  return view.legal.find((move) => move.do === verb);
}

/** The one seat that the game waits for; none in a window, where it waits for all. */
export function awaitedSeat(view: View): number | null {
  switch (view.phase) {
    case "turn":
      return view.turn;
    case "give":
    case "insert":
    case "alter":
    case "dig":
    case "revive":
      return view.question?.seat ?? null;
    case "nope":
    case "chance":
    case "over":
      return null;
  }
}

/** Whether the game waits for the viewer. It doesn't for one who could only cut into another's turn. */
export function isAwaited(view: View): boolean {
  return view.legal.length > 0 && (view.phase === "nope" || awaitedSeat(view) === view.seat);
}

export function distinct<T>(items: T[]): T[] {
  return [...new Set(items)];
}
