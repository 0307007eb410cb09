import { batch, computed, signal } from "@preact/signals";
import { Stage } from "../stage/stage";
import type { Cause, ClientFrame, Move, Reaction, ServerFrame, TableView, TalkFrame } from "../types";
import { type AnswerTo, api, type Options, type Route } from "./api";
import { SHUT_OUT, type Socket, type Transport } from "./transport";

/** The routes under one table, as "POST /talk". */
export type TableRoute = {
  [R in Route]: R extends `${infer Method} /tables/{code}${infer Rest}` ? `${Method} ${Rest}` : never;
}[Route];
export type InFull<R extends TableRoute> = R extends `${infer Method} ${infer Rest}`
  ? `${Method} /tables/{code}${Rest}` & Route
  : never;
export type BodyOf<R extends TableRoute> = Options<InFull<R>>["body"];

export interface Listener {
  onTable(connection: Connection, table: TableView): void;
  onReaction(connection: Connection, seat: number, reaction: string): void;
  onTalk(connection: Connection, said: TalkFrame): void;
  /** `move` is null if its cards have left the hand: it was sent twice, and went through once. */
  onRefusal(refusal: Cause, move: Move | null): void;
  /** The server has closed the socket for good. */
  onShutOut(connection: Connection, refusal: Cause): void;
}

const FINAL_CODES = [
  "unknown_table",
  "table_damaged",
  "bad_token",
  "table_locked",
  "too_many_spectators",
  "too_many_sockets",
];
const PING_MS = 5000;
const LONGEST_RETRY_MS = 2500;

/** One seat's socket, or a spectator's. It keeps `table` whole and reconnects by itself. */
export class Connection {
  /** The newest that has arrived. A screen draws `shown`, which may not have come so far. */
  readonly table = signal<TableView | null>(null);
  readonly stage = new Stage<TableView>();
  readonly shown = computed(() => {
    const step = this.stage.step.value;
    const isStopped = step?.beat || ["host_away", "no_relay"].includes(this.host.contact.value);
    return step && (isStopped ? { ...step.shown, clock: null } : step.shown);
  });
  /** The kind of move that the server has yet to answer. */
  readonly sent = signal<Move["do"] | undefined>(undefined);
  readonly online = signal(false);
  /** When the table's clock runs out, on the scale of `performance.now()`. */
  deadline = 0;
  /** When the next game starts by itself, on the same scale. */
  startsAt = 0;

  private socket: Socket | null = null;
  private heard = true;
  private failures = 0;
  private retry = 0;
  private searches = 0;
  private lastMove: Move | null = null;
  private heldAtLastMove = 0;
  /** The `seq` of the last move unless it was refused, and whether its socket has gone since. */
  private unanswered: { seq: number; isLost: boolean } | null = null;
  private readonly pulse = setInterval(() => this.checkPulse(), PING_MS);

  constructor(
    readonly host: Transport,
    readonly code: string,
    readonly token: string | undefined,
    private readonly listener: Listener,
    /** A seat's token, with which a spectator's socket is let in. */
    readonly pass?: string,
  ) {
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.open();
  }

  /** `seq` is that of the view in which the move was chosen. */
  move(move: Move, seq: number): void {
    this.lastMove = move;
    this.unanswered = { seq, isLost: false };
    this.sent.value = move.do;
    this.heldAtLastMove = this.cardsHeld();
    this.send({ type: "move", seq, move });
  }

  react(reaction: Reaction): void {
    this.lastMove = null;
    this.send({ type: "react", reaction });
  }

  /** The server answers with the whole table. */
  hello(): void {
    this.send(
      this.pass ? { type: "hello", token: this.pass, public: true } : { type: "hello", token: this.token },
    );
  }

  request<R extends TableRoute>(
    route: R,
    body?: BodyOf<R>,
    more: Pick<Options<Route>, "at" | "query"> = {},
  ): Promise<AnswerTo<InFull<R>>> {
    const { code, token } = this;
    const name = route.replace(" ", " /tables/{code}") as InFull<R>;
    return api(name, { ...more, at: { ...more.at, code }, body, token });
  }

  close(): void {
    clearInterval(this.pulse);
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.drop();
    this.stage.close();
  }

  private open(): void {
    this.drop();
    if (this.unanswered) this.unanswered.isLost = true;
    this.socket = this.host.open(this.code, {
      onOpen: () => this.hello(),
      onFrame: (text) => this.receive(JSON.parse(text)),
      onClose: (code) =>
        code === SHUT_OUT ? this.shutOut({ code: "unreadable", args: {} }) : this.tryLater(),
    });
    this.heard = true;
  }

  private tryLater(): void {
    this.drop();
    this.online.value = false;
    const wait = Math.min(200 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.retry = window.setTimeout(() => this.findServer(), wait * (0.5 + Math.random() / 2));
  }

  /** Firefox puts off a socket for longer after each one that fails, so none is tried until the server answers. */
  private async findServer(): Promise<void> {
    this.drop();
    const search = this.searches;
    const answers = await this.host.answers(PING_MS);
    if (search !== this.searches) return;
    if (answers) this.open();
    else this.tryLater();
  }

  private drop(): void {
    clearTimeout(this.retry);
    this.searches++;
    this.sent.value = undefined;
    this.socket?.close();
    this.socket = null;
  }

  /** A phone that slept may hold a socket that looks open and is dead. */
  private checkPulse(): void {
    if (!this.socket || !this.host.dropsSockets) return;
    if (this.heard) {
      this.heard = false;
      this.send({ type: "ping" });
    } else {
      this.tryLater();
    }
  }

  private readonly wake = () => {
    if (document.hidden || !this.host.dropsSockets) return;
    if (this.online.peek()) this.open();
    else this.findServer();
  };

  private send(frame: ClientFrame): void {
    this.socket?.send(JSON.stringify(frame));
  }

  private shutOut(refusal: Cause): void {
    this.close();
    this.listener.onShutOut(this, refusal);
  }

  private receive(frame: ServerFrame): void {
    this.heard = true;
    const { unanswered, lastMove } = this;
    if (frame.type === "error") this.unanswered = null;
    if (frame.type === "table") {
      this.failures = 0;
      this.online.value = true;
      this.startsAt = performance.now() + (frame.table.starts_in ?? 0) * 1000;
      this.show(frame.table, false);
      // A friend's browser may have been reloaded with the move on its way. `seq` keeps it from counting twice.
      if (unanswered?.isLost) this.unanswered = null;
      const isOwed = unanswered?.isLost && unanswered.seq === frame.table.seq && !this.host.dropsSockets;
      if (isOwed && lastMove && frame.table.view?.legal.length) this.move(lastMove, unanswered.seq);
    } else if (frame.type === "view") {
      const table = this.table.peek();
      if (!table?.view || frame.first_event > table.view.events.length) {
        this.hello();
        return;
      }
      const events = [...table.view.events.slice(0, frame.first_event), ...frame.view.events];
      const { seq, clock, suspense } = frame;
      this.show({ ...table, seq, clock, suspense, view: { ...frame.view, events } }, true);
    } else if (frame.type === "reaction") {
      this.listener.onReaction(this, frame.seat, frame.reaction);
    } else if (frame.type === "talk") {
      this.listener.onTalk(this, frame);
    } else if (frame.type === "error") {
      this.sent.value = undefined;
      if (FINAL_CODES.includes(frame.error.code)) this.shutOut(frame.error);
      else
        this.listener.onRefusal(frame.error, this.cardsHeld() < this.heldAtLastMove ? null : this.lastMove);
    }
  }

  private cardsHeld(): number {
    const view = this.table.peek()?.view;
    return view?.hand_sizes[view.seat ?? -1] ?? 0;
  }

  private show(table: TableView, byMove: boolean): void {
    const before = this.table.peek();
    const { left = 0, starts_in = 0 } = table.clock ?? {};
    this.deadline = performance.now() + (starts_in + left) * 1000;
    batch(() => {
      this.table.value = table;
      this.sent.value = undefined;
      if (before?.seq === table.seq) this.stage.amend(table);
      else if (byMove && !document.hidden) this.stage.act(table, table.pace);
      else this.stage.jump(table);
    });
    this.listener.onTable(this, table);
  }
}
