import type { TableState } from "../types";
import { stored } from "./stored";

/** `shared` is pass-and-play; `guide` is the guided first game. */
export type Mode = "online" | "shared" | "guide";

/** A table as this device last saw it. */
interface Glimpse {
  status: TableState["status"];
  game: string | null;
  rivals: string[];
  /** Whether other people sit there, who may start another game. A tournament's table has only the one. */
  company: boolean;
  /** The rung's id, or the puzzle's day. */
  solo?: string;
  /** Whether it is a quick match that is still looking for players. */
  looking?: boolean;
}

export interface Held extends Partial<Glimpse> {
  tokens: string[];
  mode: Mode;
  name?: string;
  queued?: boolean;
}

const MOST_TABLES = 50;
const held = stored<Record<string, Held>>("seats", {});

export const refreshSeats = held.refresh;

export function seatsAt(code: string): Held {
  return held.value[code] ?? { tokens: [], mode: "online" };
}

/** Newest first. */
export function heldTables(): [string, Held][] {
  return Object.entries(held.value).reverse();
}

/** Only in pass-and-play does a device hold more than one seat at a table. */
export function keepSeat(
  code: string,
  token: string,
  mode = seatsAt(code).mode,
  known: Partial<Glimpse> = {},
): void {
  const seats = seatsAt(code);
  save(code, { ...seats, ...known, tokens: mode === "shared" ? [...seats.tokens, token] : [token], mode });
}

/** Without a token, every seat there. */
export function forgetSeat(code: string, token?: string): void {
  const seats = seatsAt(code);
  save(code, { ...seats, tokens: seats.tokens.filter((other) => token && other !== token) });
}

export function rememberTable(table: TableState): void {
  const { code, status, game, players, queue, you, rung, puzzle, kind } = table;
  const seats = held.value[code];
  if (!seats) return;
  const name = seats.mode === "shared" ? undefined : (players[you ?? -1]?.name ?? seats.name);
  const queued = name === undefined ? seats.mode === "online" && queue.length > 0 : false;
  const others = players.filter((player) => player.name !== name && !player.left);
  const company = seats.mode === "online" && kind !== "tournament" && others.some((player) => !player.bot);
  const solo = rung?.id ?? puzzle ?? undefined;
  const seen = {
    ...seats,
    solo,
    looking: (kind === "quick" && status === "lobby") || undefined,
    name,
    status,
    game,
    queued,
    rivals: others.map((player) => player.name),
    company,
  };
  if (JSON.stringify(seen) !== JSON.stringify(seats)) held.value = { ...held.value, [code]: seen };
}

function save(code: string, seats: Held): void {
  const others = Object.entries(held.value).filter(([other]) => other !== code);
  if (seats.tokens.length > 0) others.push([code, seats]);
  // Every quick game leaves a seat behind, and those mustn't push out one that is still wanted.
  const spent = others.findIndex(([, other]) => other.status === "over");
  if (others.length > MOST_TABLES) others.splice(Math.max(spent, 0), 1);
  held.value = Object.fromEntries(others);
}
