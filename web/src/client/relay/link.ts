import * as v from "valibot";
import type { Reply } from "../../worker/messages";
import { COME_BACK, SHUT_OUT, type Socket, type Transport } from "../transport";
import type { Allowance } from "./allowance";
import { admits, type GuestCall, packet } from "./gate";
import type { Bytes } from "./keys";
import { type Cipher, fromJson } from "./sealing";
import { Stream } from "./stream";

export type Backend = Pick<Transport, "request" | "open">;

/** What the host keeps of a table through a reload. */
export interface Ledger {
  readonly code: string;
  /** The public keys of the guests who have had a seat. */
  readonly guests: string[];
  readonly games: string[];
  add(list: "guests" | "games", entry: string): void;
}

export interface LinkOwner {
  readonly backend: Backend;
  readonly ledger: Ledger;
  /** There is something to send. */
  wantsFlush(): void;
}

const MOST_SOCKETS = 12;
const NOT_HERE = {
  code: "no_such_route",
  message: "A guest reaches only this table and its games.",
  args: {},
};

/** The host's end of one guest's page: it passes calls to the host's own API, and queues the replies. */
export class Link {
  readonly stream = new Stream<Reply, GuestCall>();
  heardAt = performance.now();

  private readonly sockets = new Map<number, Socket>();
  private reading: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly owner: LinkOwner,
    readonly cipher: Cipher,
    readonly guest: string,
    readonly inbox: string,
  ) {}

  get isAtTable(): boolean {
    return this.sockets.size > 0;
  }

  /** `admit` is asked once the slot is known to be the guest's own. What it refuses is sent again later. */
  receive(slot: Bytes, admit: () => Allowance | null): void {
    const read = async () => {
      const plain = await this.cipher.open(slot);
      const allowance = plain && !this.isClosed && admit();
      if (!plain || !allowance) return;
      this.heardAt = performance.now();
      const given = v.parse(packet, fromJson(plain));
      if (!allowance.spend(Math.max(1, given.items.length))) return;
      for (const call of this.stream.take(given)) this.pass(call);
      if (given.items.length > 0 || given.missing || this.stream.hasNews) this.owner.wantsFlush();
    };
    this.reading = this.reading.then(read).catch(() => {}); // it was no packet
  }

  close(): void {
    this.isClosed = true;
    for (const socket of this.sockets.values()) socket.close();
    this.sockets.clear();
  }

  private pass(call: GuestCall): void {
    if (call.kind === "request") {
      this.answer(call);
    } else if (call.kind === "send") {
      this.sockets.get(call.socket)?.send(call.text);
    } else {
      this.sockets.get(call.socket)?.close();
      this.sockets.delete(call.socket);
      if (call.kind === "open") this.open(call.socket, call.code);
    }
  }

  private async answer({ kind, id, ...question }: Extract<GuestCall, { kind: "request" }>): Promise<void> {
    const { backend, ledger } = this.owner;
    const { status, body } = admits(question.method, question.route, ledger.code, ledger.games)
      ? await backend.request({ ...question, guest: this.guest, background: true })
      : { status: 404, body: JSON.stringify({ error: NOT_HERE }) };
    if (question.route.startsWith("/tables/") && status < 300 && body) this.learnFrom(JSON.parse(body));
    this.reply({ kind: "answer", id, status, body });
  }

  private open(socket: number, code: string): void {
    const onClose = (code: number) => {
      this.sockets.delete(socket);
      this.reply({ kind: "closed", socket, code });
    };
    const onFrame = (text: string) => {
      if (text.startsWith('{"type":"table"')) this.learnFrom(JSON.parse(text).table);
      this.reply({ kind: "frame", socket, text });
    };
    if (code !== this.owner.ledger.code) onClose(SHUT_OUT);
    else if (this.sockets.size >= MOST_SOCKETS) onClose(COME_BACK);
    else
      this.sockets.set(socket, this.owner.backend.open(code, { onOpen() {}, onFrame, onClose }, this.guest));
  }

  private learnFrom(told: {
    game?: string | null;
    you?: number | null;
    queued?: boolean;
    token?: string;
  }): void {
    if (told.game) this.owner.ledger.add("games", told.game);
    if (told.token || told.queued || told.you != null) this.owner.ledger.add("guests", this.guest);
  }

  private reply(reply: Reply): void {
    this.stream.push(reply);
    this.owner.wantsFlush();
  }
}
