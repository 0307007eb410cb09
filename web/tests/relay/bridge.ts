/** For tests/site/relayed.py: a host and a guest for each table, between lines of JSON and a real broker. */
import { createInterface } from "node:readline";
import { Calls } from "../../src/client/calls";
import { brokersAt } from "../../src/client/relay/brokers";
import type { RelayGuest } from "../../src/client/relay/guest";
import { newTable, UNLIMITED } from "./parties";

const say = (message: object) => console.log(JSON.stringify(message));
const backend = new Calls((call) => say({ call }));
const guests = new Map<string, Promise<RelayGuest>>();

async function open(code: string): Promise<RelayGuest> {
  const table = await newTable(code, brokersAt(process.argv.slice(2)));
  const host = table.host(backend, { rates: UNLIMITED });
  const guest = await table.guest((reply) => say({ reply }));
  setInterval(() => [host.tick(), guest.tick()], 100);
  return guest;
}

createInterface(process.stdin).on("line", (line) => {
  const { code, call, reply } = JSON.parse(line);
  if (reply) return backend.deliver(reply);
  if (!guests.has(code)) guests.set(code, open(code));
  guests.get(code)?.then((guest) => guest.post(call));
});
