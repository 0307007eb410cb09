// @vitest-environment node
import { afterEach, expect, test, vi } from "vitest";
import type { Connect, Listener } from "../../src/client/relay/brokers";
import { type Bytes, newPrivateKey } from "../../src/client/relay/keys";
import type { Backend } from "../../src/client/relay/link";
import type { SocketEvents } from "../../src/client/transport";
import type { Reply } from "../../src/worker/messages";
import { newTable, UNLIMITED } from "./parties";

const CODE = "CCCCC";
const PATIENCE = { timeout: 40_000, interval: 20 };
vi.setConfig({ testTimeout: 60_000 });

/** `fate` gives the delay of each copy that arrives. */
function broker(fate: () => number[] = () => [0]) {
  const clients = new Map<Listener, string[]>();
  const log: [string, Bytes][] = [];
  function deliver(topic: string, message: Bytes) {
    for (const [listener, topics] of clients)
      if (topics.includes(topic))
        for (const ms of fate())
          setTimeout(() => clients.has(listener) && listener.onMessage(topic, message), ms);
  }
  const connect: Connect = (topics, listener) => {
    clients.set(listener, topics);
    setTimeout(listener.onConnect);
    return {
      isConnected: true,
      publish: (topic, message) => log.push([topic, message]) && deliver(topic, message),
      reconnect() {},
      close: () => clients.delete(listener),
    };
  };
  return { connect, log, deliver };
}

function fakeApi() {
  const sent: string[] = [];
  const sockets: SocketEvents[] = [];
  const backend: Backend = {
    request: async () => ({ status: 201, body: '{"token":"secret"}' }),
    open: (_, events) => ({
      send: (text) => sent.push(text),
      close() {},
      ...{ place: sockets.push(events) },
    }),
  };
  return { backend, sent, sockets };
}

const timers: ReturnType<typeof setInterval>[] = [];
afterEach(() => timers.splice(0).forEach(clearInterval));

function running<Party extends { tick(): void }>(party: Party): Party {
  timers.push(setInterval(() => party.tick(), 50));
  return party;
}

const framesOf = (replies: Reply[]) =>
  replies.flatMap((reply) => (reply.kind === "frame" ? [reply.text] : []));
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const SIT = {
  kind: "request",
  id: 1,
  method: "POST",
  route: `/tables/${CODE}/seats`,
  language: "en",
} as const;

test("every frame arrives once and in order, though messages are lost, doubled and late", async () => {
  let seed = 7;
  const chance = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const table = await newTable(
    CODE,
    broker(() => [chance(), chance()].filter((one) => one < 0.55).map(() => 60 * chance())).connect,
  );
  const { backend, sent, sockets } = fakeApi();
  running(table.host(backend, { rates: UNLIMITED }));
  const replies: Reply[] = [];
  const guest = running(await table.guest((reply) => replies.push(reply)));
  guest.post({ kind: "open", socket: 1, code: CODE });
  await vi.waitUntil(() => sockets.length > 0, PATIENCE);
  const texts = Array.from({ length: 60 }, (_, number) => `${number}`);
  for (const text of texts) {
    guest.post({ kind: "send", socket: 1, text });
    sockets[0].onFrame(text);
    await pause(15);
  }
  await vi.waitUntil(() => sent.length >= 60 && replies.length >= 60, PATIENCE);
  expect([sent, framesOf(replies), sockets.length]).toEqual([texts, texts, 1]);
});

test("a host that starts afresh takes its guest back, and nothing that was recorded before", async () => {
  const { connect, log, deliver } = broker();
  const table = await newTable(CODE, connect);
  const before = fakeApi();
  const host = running(table.host(before.backend));
  const relinked = vi.fn();
  const guest = running(await table.guest(() => {}, relinked));
  guest.post({ kind: "open", socket: 1, code: CODE });
  guest.post({ kind: "send", socket: 1, text: "draw" });
  await vi.waitUntil(() => before.sent.length > 0, PATIENCE);
  host.close();
  const after = fakeApi();
  running(table.host(after.backend));
  for (const [topic, message] of [...log]) {
    deliver(topic, message);
    await pause(30);
  }
  await vi.waitUntil(() => relinked.mock.calls.length > 0, PATIENCE);
  await pause(200);
  expect([before.sent, after.sent, after.sockets, relinked.mock.calls.length]).toEqual([["draw"], [], [], 1]);
});

test("a bundle is the same size whomever it is for and whatever it says, and only its guest reads it", async () => {
  const { connect, log } = broker();
  const table = await newTable(CODE, connect);
  const { backend, sockets } = fakeApi();
  running(table.host(backend, { rates: UNLIMITED }));
  const heard: Reply[][] = [[], []];
  const guests = [];
  for (const replies of heard) {
    guests.push(running(await table.guest((reply) => replies.push(reply))));
    guests.at(-1)?.post({ kind: "open", socket: 1, code: CODE });
    await vi.waitUntil(() => sockets.length === guests.length, PATIENCE);
  }
  await pause(100);
  log.length = 0;
  // As many legal moves as three of a kind gives at a table of ten.
  const wants = Array.from({ length: 270 }, (_, n) => ({
    seat: 1,
    do: "play",
    target: n % 9,
    want: `card_${n % 31}`,
  }));
  const texts = ['{"legal":["pass"]}', JSON.stringify(wants)];
  for (const [place, text] of texts.entries()) {
    sockets[place].onFrame(text);
    guests[place].post({ kind: "send", socket: 1, text: ["pass", "a much longer nope".repeat(9)][place] });
    await vi.waitUntil(() => heard[place].length > 0, PATIENCE);
  }
  const { toGuests, toHost } = table.invitation.topics;
  const sizes = (wanted: string) =>
    log.filter(([topic]) => topic === wanted).map(([, message]) => message.length);
  expect(sizes(toGuests).filter((size) => size > 1000)).toEqual([4172, 4172]);
  expect(new Set(sizes(toHost)).size).toBe(1);
  expect(heard.map(framesOf)).toEqual(texts.map((text) => [text]));
});

test("a guest who holds the invitation can't act as the host", async () => {
  const table = await newTable(CODE, broker().connect);
  const { backend, sockets } = fakeApi();
  running(table.host(backend, { privateKey: await newPrivateKey() }));
  const guest = running(await table.guest(() => {}));
  guest.post({ kind: "open", socket: 1, code: CODE });
  await pause(500);
  expect([guest.contact, sockets]).toEqual(["connecting", []]);
});

test("a flood of new keys doesn't keep out a guest who has a seat", async () => {
  const table = await newTable(CODE, broker().connect);
  const { backend } = fakeApi();
  running(table.host(backend));
  const key = await newPrivateKey();
  const answered = async () => {
    const replies: Reply[] = [];
    const guest = running(await table.guest((reply) => replies.push(reply), undefined, key));
    guest.post(SIT);
    await vi.waitUntil(() => replies.length > 0, PATIENCE);
    await guest.close();
  };
  await answered();
  const strangers = await Promise.all(Array.from({ length: 100 }, () => table.guest(() => {})));
  await pause(300);
  await answered();
  expect(strangers.filter((one) => one.contact === "good").length).toBeLessThan(45);
});

test("a long answer goes to its guest alone", async () => {
  const { connect, log } = broker();
  const table = await newTable(CODE, connect);
  const body = JSON.stringify(Array.from({ length: 9000 }, (_, number) => Math.sin(number)));
  running(table.host({ ...fakeApi().backend, request: async () => ({ status: 200, body }) }));
  const replies: Reply[] = [];
  running(await table.guest((reply) => replies.push(reply))).post(SIT);
  await vi.waitUntil(() => replies.length > 0, PATIENCE);
  expect(replies).toEqual([{ kind: "answer", id: 1, status: 200, body }]);
  expect(
    log.filter(([topic, { length }]) => topic === table.invitation.topics.toGuests && length > 9000),
  ).toEqual([]);
});
