/**
 * For tests/browser/test_relay.py: it holds the invitation, subscribes to everything, and never joins. It prints
 * all that it can read, in hex. Told to "meddle", it repeats, alters and floods.
 */
import { createInterface } from "node:readline";
import { bytesToHex } from "@noble/hashes/utils.js";
import { brokersAt } from "../../src/client/relay/brokers";
import {
  type Bytes,
  joined,
  newPrivateKey,
  publicKeyOf,
  randomBytes,
  readInvitation,
} from "../../src/client/relay/keys";
import { bundle, newId, seal, toJson, unseal } from "../../src/client/relay/sealing";

async function main([url, text]: string[]) {
  const { secret, hostKey, doorKey, topics } = await readInvitation(text);
  const heard: [string, Bytes][] = [];
  const own = new Set<string>();
  const relay = brokersAt([url])(["#"], {
    onConnect: () => console.log(JSON.stringify({ ready: true })),
    async onMessage(topic, message) {
      if (own.has(bytesToHex(message))) return;
      heard.push([topic, message]);
      const opened = await unseal(doorKey, message).catch(() => message);
      console.log(JSON.stringify({ topic, at: performance.now(), hex: bytesToHex(opened) }));
    },
  });
  function send(topic: string, message: Bytes) {
    own.add(bytesToHex(message));
    relay.publish(topic, message);
  }
  async function meddle() {
    for (const [topic, message] of [heard[Math.floor(Math.random() * heard.length)], ...heard.slice(-1)]) {
      const altered = message.slice();
      altered[Math.floor(Math.random() * altered.length)] ^= 1;
      for (const copy of [message, altered, message.slice(0, -1)]) send(topic, copy);
      send(topics.toHost, message);
    }
    send(topics.toGuests, bundle(newId(), [randomBytes(160)]));
    const key = await newPrivateKey();
    const knock = toJson({ id: newId(), inbox: newId(), version: "any" });
    const inner = await seal(await (await secret.between(key, hostKey)).key("knock"), knock);
    send(topics.knocks, await seal(doorKey, joined(publicKeyOf(key), inner)));
  }
  createInterface(process.stdin).on("line", () => setInterval(meddle, 50));
}

main(process.argv.slice(2));
