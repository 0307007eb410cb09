import type { Call, Reply } from "../worker/messages";
import { type Answer, COME_BACK, type Question, type Socket, type SocketEvents } from "./transport";

export function refused(code: string): Answer {
  return { status: 503, body: JSON.stringify({ error: { code, args: {} } }) };
}

/** Requests and sockets as numbered messages, for a host that isn't reached by HTTP. */
export class Calls {
  private readonly askers = new Map<number, [method: string, answer: (answer: Answer) => void]>();
  private readonly sockets = new Map<number, SocketEvents>();
  private count = 0;

  constructor(private readonly post: (call: Call, background?: boolean) => void) {}

  get isBusy(): boolean {
    return this.askers.size + this.sockets.size > 0;
  }

  async request({ background, body, ...question }: Question): Promise<Answer> {
    const id = ++this.count;
    const sent = body instanceof Blob ? await body.arrayBuffer() : body;
    return new Promise((resolve) => {
      this.askers.set(id, [question.method, resolve]);
      this.post({ kind: "request", id, ...question, body: sent }, background);
    });
  }

  open(code: string, events: SocketEvents, guest?: string): Socket {
    const socket = ++this.count;
    this.sockets.set(socket, events);
    this.post({ kind: "open", socket, code, guest });
    queueMicrotask(() => this.sockets.get(socket)?.onOpen());
    return {
      send: (text) => this.post({ kind: "send", socket, text }),
      close: () => this.sockets.delete(socket) && this.post({ kind: "close", socket }, true),
    };
  }

  deliver(reply: Reply): void {
    if (reply.kind === "answer") {
      this.askers.get(reply.id)?.[1](reply);
      this.askers.delete(reply.id);
      return;
    }
    const events = this.sockets.get(reply.socket);
    if (reply.kind === "frame") {
      events?.onFrame(reply.text);
    } else {
      this.sockets.delete(reply.socket);
      events?.onClose(reply.code);
    }
  }

  /** Those that only read. Any other may yet be carried out, so its answer is worth the wait. */
  abandonQuestions(answer: Answer): void {
    for (const [id, [method]] of this.askers)
      if (method === "GET") this.deliver({ kind: "answer", id, ...answer });
  }

  abandon(answer: Answer): void {
    for (const id of [...this.askers.keys()]) this.deliver({ kind: "answer", id, ...answer });
    for (const socket of [...this.sockets.keys()]) this.deliver({ kind: "closed", socket, code: COME_BACK });
  }
}
