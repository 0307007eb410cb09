import { modeOf } from "../modes";
import type { TableView } from "../types";
import { type Held, kept } from "./store";

export type { Held } from "./store";

const MOST_TABLES = 50;
const held = kept.seats;

export const refreshSeats = held.refresh;

export function seatsAt(code: string): Held {
  return held.value[code] ?? { tokens: [], mode: "online" };
}

/** Newest first. */
export function heldTables(): [string, Held][] {
  return Object.entries(held.value).reverse();
}

/** Only a device that is passed round holds more than one seat at a table. */
export function keepSeat(
  code: string,
  token: string,
  mode = seatsAt(code).mode,
  known: Partial<Held> = {},
): void {
  const seats = seatsAt(code);
  save(code, {
    ...seats,
    ...known,
    tokens: modeOf(undefined, mode).passesDevice ? [...seats.tokens, token] : [token],
    mode,
  });
}

/** Without a token, every seat there. */
export function forgetSeat(code: string, token?: string): void {
  const seats = seatsAt(code);
  save(code, { ...seats, tokens: seats.tokens.filter((other) => token && other !== token) });
}

export function rememberTable(table: TableView): void {
  const { code, status, game, players, queue, you, rung, puzzle } = table;
  const seats = held.value[code];
  if (!seats) return;
  // A cover stays until the game ends: whoever has just lost their seat may still be holding the phone.
  const seated =
    seats.mode === "sharing" && seats.tokens.length < 2 && status !== "playing" ? "online" : seats.mode;
  const mode = modeOf(table.mode, seated);
  const name = mode.passesDevice ? undefined : (players[you ?? -1]?.name ?? seats.name);
  const others = players.filter((player) => player.name !== name && !player.left);
  const seen: Held = {
    ...seats,
    mode: seated,
    tableMode: table.mode,
    solo: rung?.id ?? puzzle ?? undefined,
    looking: (mode.seeksPlayers && status === "lobby") || undefined,
    name,
    status,
    game,
    since: (game === seats.game && seats.since) || Date.now(),
    queued: name === undefined && mode.ownSeat && queue.length > 0,
    rivals: others.map((player) => player.name),
    withOthers: (mode.ownSeat || mode.invites) && !mode.inContest && others.some((player) => !player.bot),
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
