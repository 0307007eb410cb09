import { effect, signal } from "@preact/signals";
import type { Relayed } from "../device/relayed";
import { lazy } from "../lazy";
import type { Site } from "../site";
import { refused } from "./calls";
import type { LocalTransport } from "./local/tables";
import type { Hosting, Visiting } from "./relay";
import type { Answer, Contact, HostAbility, Question, Socket, SocketEvents, Transport } from "./transport";

const chunk = lazy(() => import("./relay"));
const relay = () =>
  new Promise<NonNullable<ReturnType<typeof chunk>>>((resolve) =>
    effect(() => {
      const loaded = chunk();
      if (loaded) resolve(loaded);
    }),
  );

/** A table on the static site that friends reach through the relay, for its host or for one of them. */
export class RelayedTable implements Transport {
  readonly contact = signal<Contact>("connecting");
  readonly dropsSockets = false;
  readonly words: Transport["words"];
  readonly readiness: Transport["readiness"];
  readonly saving: Transport["saving"];

  private sockets = 0;
  private hosting?: Promise<Hosting>;
  private visiting?: Promise<Visiting>;

  constructor(
    private readonly site: Site,
    private readonly local: LocalTransport,
    private readonly code: string,
    private readonly entry: Relayed,
  ) {
    ({ words: this.words, readiness: this.readiness, saving: this.saving } = local);
  }

  /** Whether a guest has the table on a screen. */
  get isVisited(): boolean {
    return this.sockets > 0;
  }

  can(ability: HostAbility): boolean {
    return ability === "invite" || ability === "carry_talk";
  }

  async request(question: Question): Promise<Answer> {
    if (this.entry.hosts) return this.local.request(question);
    // Nothing is worth a connection that nobody is waiting for.
    if (question.background && this.contact.peek() !== "good") return refused("host_away");
    return (await this.visit()).request(question);
  }

  open(code: string, events: SocketEvents): Socket {
    if (this.entry.hosts) {
      const socket = this.local.open(code, events);
      let leaving: Promise<() => void> | null = this.host().then((hosting) => hosting.attend());
      const close = () => {
        socket.close();
        leaving?.then((leave) => leave());
        leaving = null;
      };
      return { send: socket.send, close };
    }
    // It is opened as soon as its code is here, and from then on closes at once, so that no event follows.
    let socket: Socket | undefined;
    let isWanted = true;
    this.visit().then((visiting) => {
      if (isWanted) socket = visiting.open(code, events);
    });
    this.sockets++;
    return {
      send: (text) => socket?.send(text),
      close: () => {
        this.sockets--;
        isWanted = false;
        socket?.close();
      },
    };
  }

  /** For guests who may still be there, though this page has been loaded away from the table. */
  wake(): void {
    this.host().then((hosting) => hosting.serve(false));
  }

  async answers(): Promise<boolean> {
    return true;
  }

  stopWaiting(): void {}

  retry(): void {}

  private host(): Promise<Hosting> {
    const { site, local, code, entry, contact } = this;
    this.hosting ??= relay().then(({ Hosting }) => new Hosting(site, local, code, entry, contact));
    return this.hosting;
  }

  private visit(): Promise<Visiting> {
    this.visiting ??= relay().then(
      ({ Visiting }) => new Visiting(this.site, this.code, this.entry, this.contact),
    );
    return this.visiting;
  }
}
