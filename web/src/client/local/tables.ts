import type { Site } from "../../site";
import type { Answer, Question, Socket, SocketEvents, Transport } from "../transport";
import { type Reply, Runtime } from "./runtime";

/** The tables that this device runs for itself, in a worker. */
export class LocalTransport implements Transport {
  readonly can = () => false;
  readonly words = { waiting: "runtime.loading", refusals: "device.error" };
  readonly dropsSockets = false;
  readonly readiness: Transport["readiness"];
  readonly saving: Transport["saving"];

  private readonly runtime: Runtime;
  private readonly askers = new Map<number, (answer: Answer) => void>();
  private readonly sockets = new Map<number, SocketEvents>();
  private count = 0;

  constructor(site: Site) {
    this.runtime = new Runtime(site, (reply) => this.deliver(reply));
    this.readiness = this.runtime.readiness;
    this.saving = this.runtime.saving;
  }

  async request({ background, body, ...question }: Question): Promise<Answer> {
    const id = ++this.count;
    const sent = body instanceof Blob ? await body.arrayBuffer() : body;
    this.runtime.post({ kind: "request", id, ...question, body: sent }, background);
    return new Promise((resolve) => this.askers.set(id, resolve));
  }

  open(code: string, events: SocketEvents): Socket {
    const socket = ++this.count;
    this.sockets.set(socket, events);
    this.runtime.post({ kind: "open", socket, code });
    queueMicrotask(() => this.sockets.get(socket)?.onOpen());
    return {
      send: (text) => this.runtime.post({ kind: "send", socket, text }),
      close: () => this.sockets.delete(socket) && this.runtime.post({ kind: "close", socket }, true),
    };
  }

  async answers(): Promise<boolean> {
    return true;
  }

  stopWaiting(): void {
    this.runtime.stopWaiting();
  }

  retry(): void {
    this.runtime.retry();
  }

  private deliver(reply: Reply): void {
    if (reply.kind === "answer") {
      this.askers.get(reply.id)?.(reply);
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
}
