/** The static site's tables with friends: each one's invitation, and this device's key there. */
import { site } from "../site";
import { seatsAt } from "./seats";
import { kept, type Relayed } from "./store";

export type { Relayed } from "./store";

const MOST_TABLES = 100;
const MOST_LISTED = 200;
const STILL_BUSY_MS = 3 * 3600_000;

export function relayedAt(code: string): Relayed | undefined {
  return site && Object.hasOwn(kept.relayed.value, code) ? kept.relayed.value[code] : undefined;
}

export function relayedGame(id: string): [string, Relayed] | undefined {
  return Object.entries(kept.relayed.value).find(([, entry]) => !entry.hosts && entry.games.includes(id));
}

/** Whether other people's game would stop with this page. */
export function servesOthers(code: string): boolean {
  return Boolean(relayedAt(code)?.hosts && seatsAt(code).withOthers);
}

/** The tables that this device was serving a short while ago. */
export function lastBusy(): string[] {
  const isBusy = ({ busyAt }: Relayed) => Date.now() - busyAt < STILL_BUSY_MS;
  return Object.keys(kept.relayed.value).filter((code) => isBusy(kept.relayed.value[code]));
}

export function keepRelayed(code: string, invitation: string, hostKey?: string): void {
  const entry = {
    invitation,
    hosts: !!hostKey,
    privateKey: hostKey,
    guests: [],
    games: [],
    kept: [],
    busyAt: 0,
  };
  const others = Object.entries(kept.relayed.value).filter(([other]) => other !== code);
  const spent = others.findIndex(([other]) => seatsAt(other).tokens.length === 0);
  if (others.length >= MOST_TABLES && spent >= 0) others.splice(spent, 1);
  kept.relayed.value = Object.fromEntries([...others, [code, entry]]);
}

/** A link never changes the host of a table where this device sits, or the seat's token would go to a stranger. */
export function acceptInvitation(code: string, invitation: string): void {
  const known = relayedAt(code);
  if (site && !known?.hosts && known?.invitation !== invitation && seatsAt(code).tokens.length === 0)
    keepRelayed(code, invitation);
}

export function changeRelayed(code: string, change: Partial<Relayed>): void {
  const entry = relayedAt(code);
  if (entry) kept.relayed.value = { ...kept.relayed.value, [code]: { ...entry, ...change } };
}

export function addTo(code: string, list: "guests" | "games" | "kept", item: string): void {
  const listed = relayedAt(code)?.[list] ?? [];
  if (!listed.includes(item)) changeRelayed(code, { [list]: [...listed, item].slice(-MOST_LISTED) });
}

/** The route by which another device reaches the table. */
export function sharedRoute(section: "t" | "tv", code: string): string {
  return ["", section, code, relayedAt(code)?.invitation].filter((part) => part !== undefined).join("/");
}
