import { lastBusy, relayedAt, relayedGame } from "../device/relayed";
import { site } from "../site";
import { LocalTransport } from "./local/tables";
import { RelayedTable } from "./relayed";
import { serverTransport } from "./server";
import type { Transport } from "./transport";

const local = site && new LocalTransport(site);
const byInvitation = new Map<string, Transport>();

/** The host that gave this page. It makes new tables, and keeps finished games. */
export const homeHost: Transport = local ?? serverTransport();

export function hostOf(code: string): Transport {
  const entry = relayedAt(code);
  if (!entry || !site || !local) return homeHost;
  const known = byInvitation.get(code + entry.invitation) ?? new RelayedTable(site, local, code, entry);
  byInvitation.set(code + entry.invitation, known);
  return known;
}

/** A guest asks the table's host while at the table, and so needs no Python. After that, its own copy serves. */
export function hostOfGame(id: string): Pick<Transport, "request"> {
  const [code, entry] = relayedGame(id) ?? [];
  if (!code || !entry) return homeHost;
  const table = hostOf(code);
  if (!entry.kept.includes(id)) return table;
  return {
    async request(question) {
      const isAtTable = table instanceof RelayedTable && table.isVisited;
      const answer = isAtTable ? await table.request(question) : null;
      return answer && answer.status !== 503 ? answer : homeHost.request(question);
    },
  };
}

for (const code of lastBusy()) hostOf(code).wake();
