import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ClientFrame, GameEvent, ServerFrame, TableView, View } from "../types";
import { Connection, type Listener } from "./connection";
import type { Readiness, SocketEvents, Transport } from "./transport";

vi.mock("./transports", () => ({ hostOf: (code: string) => ({ CDFHJ: host })[code] }));

class FakeHost implements Transport {
  readonly contact = signal("good" as const);
  readonly wake = () => {};
  readonly words = { waiting: "", refusals: "error" };
  readonly dropsSockets = true;
  readonly readiness = signal<Readiness>({ state: "ready" });
  readonly saving = signal(null);
  readonly sockets: { events: SocketEvents; sent: ClientFrame[]; closed: boolean }[] = [];
  isUp = true;
  can = () => true;
  request = vi.fn(async () => ({ status: 200, body: "{}" }));
  answers = async () => this.isUp;
  stopWaiting = vi.fn();
  retry = vi.fn();

  get latest() {
    return this.sockets[this.sockets.length - 1];
  }

  open(_: string, events: SocketEvents) {
    const socket = { events, sent: [] as ClientFrame[], closed: false };
    this.sockets.push(socket);
    return {
      send: (text: string) => void socket.sent.push(JSON.parse(text)),
      close: () => void Object.assign(socket, { closed: true }),
    };
  }

  tell(frame: ServerFrame) {
    this.latest.events.onFrame(JSON.stringify(frame));
  }
}

function viewWith(...seats: number[]): View {
  return {
    events: seats.map((seat): GameEvent => ({ type: "swap", seat })),
    hand_sizes: [1],
    seat: 0,
  } as View;
}

let host: FakeHost;
let connection: Connection;
let listener: Listener;

beforeEach(() => {
  vi.useFakeTimers();
  host = new FakeHost();
  listener = {
    onTable: vi.fn(),
    onReaction: vi.fn(),
    onTalk: vi.fn(),
    onRefusal: vi.fn(),
    onShutOut: vi.fn(),
  };
  connection = new Connection(host, "CDFHJ", "secret", listener);
  host.latest.events.onOpen();
  host.tell({ type: "table", table: { seq: 1, view: viewWith(0, 1) } as TableView });
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

test("new events are added to those already known, and none twice", () => {
  host.tell({ type: "view", seq: 2, clock: null, suspense: [0], first_event: 1, view: viewWith(1, 2) });
  expect(connection.table.value?.view?.events.map(({ seat }) => seat)).toEqual([0, 1, 2]);
});

test("a gap in the events asks for the whole table", () => {
  host.tell({ type: "view", seq: 5, clock: null, suspense: [0], first_event: 3, view: viewWith(2) });
  expect(host.latest.sent).toEqual([1, 2].map(() => ({ type: "hello", token: "secret" })));
  expect(connection.table.value?.seq).toBe(1);
});

test("after a drop no socket is tried until the host answers", async () => {
  host.isUp = false;
  host.latest.events.onClose(1006);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([connection.online.value, host.sockets.length]).toEqual([false, 1]);
  host.isUp = true;
  await vi.advanceTimersByTimeAsync(2500);
  expect(host.sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test("a socket that answers no ping is replaced", async () => {
  await vi.advanceTimersByTimeAsync(5000);
  host.tell({ type: "pong" });
  await vi.advanceTimersByTimeAsync(9000);
  expect(host.sockets).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(2000);
  expect(host.sockets).toHaveLength(2);
});

test("a final refusal ends it for good", async () => {
  host.tell({ type: "error", error: { code: "bad_token", message: "", args: {} } });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(listener.onShutOut).toHaveBeenCalledOnce();
  expect(host.sockets.map(({ closed }) => closed)).toEqual([true]);
});

test("a frame of an unknown type is skipped", () => {
  host.latest.events.onFrame('{"type": "confetti"}');
  expect(listener.onTable).toHaveBeenCalledOnce();
  expect(listener.onRefusal).not.toHaveBeenCalled();
});

test("a request goes to the table's own host, with its token", async () => {
  await connection.request("DELETE /seats/{seat}", { name: "Ana" }, { at: { seat: 2 } });
  expect(host.request).toHaveBeenCalledWith(
    expect.objectContaining({ method: "DELETE", route: "/tables/CDFHJ/seats/2", token: "secret" }),
  );
});
