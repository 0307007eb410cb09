import { stored } from "./stored";

/** `shared` is pass-and-play; `guide` is the guided first game. */
export type Mode = "online" | "shared" | "guide";

interface Held {
  tokens: string[];
  mode: Mode;
}

const MOST_TABLES = 50;
const held = stored<Record<string, Held>>("seats", {});

export function seatsAt(code: string): Held {
  return held.value[code] ?? { tokens: [], mode: "online" };
}

export function keepSeat(code: string, token: string, mode = seatsAt(code).mode): void {
  save(code, { tokens: [...seatsAt(code).tokens, token], mode });
}

export function forgetSeat(code: string, token: string): void {
  const { tokens, mode } = seatsAt(code);
  save(code, { tokens: tokens.filter((other) => other !== token), mode });
}

function save(code: string, seats: Held): void {
  const others = Object.entries(held.value).filter(([other]) => other !== code);
  if (seats.tokens.length > 0) others.push([code, seats]);
  held.value = Object.fromEntries(others.slice(-MOST_TABLES));
}
