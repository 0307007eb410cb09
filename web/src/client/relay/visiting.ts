/** A guest's way to a table in someone else's browser. It is connected only while it is in use. */
import type { Signal } from "@preact/signals";
import { playedGames } from "../../device/games";
import { addTo, changeRelayed, type Relayed, relayedAt } from "../../device/relayed";
import { addMissing, databaseOf } from "../../device/store/database";
import type { Site } from "../../site";
import type { FinishedGame, TableView } from "../../types";
import type { Call, Reply } from "../../worker/messages";
import { Calls, refused } from "../calls";
import { isKept, keepForOffline } from "../local/offline";
import type { Answer, Contact, Question, Socket, SocketEvents } from "../transport";
import { brokersAt } from "./brokers";
import { RelayGuest } from "./guest";
import { TICK_MS } from "./hosting";
import { newPrivateKey, readInvitation } from "./keys";

const LINGER_MS = 5000;

export class Visiting {
  private readonly calls = new Calls((call) => this.post(call));
  private guest: Promise<RelayGuest | null> | null = null;
  private readonly keeping = new Set<string>();

  constructor(
    private readonly site: Site,
    private readonly code: string,
    private readonly entry: Relayed,
    private readonly contact: Signal<Contact>,
  ) {}

  async request(question: Question): Promise<Answer> {
    const contact = this.contact.peek();
    return contact === "good" || contact === "connecting"
      ? this.calls.request(question)
      : refused("host_away");
  }

  open(code: string, events: SocketEvents): Socket {
    return this.calls.open(code, events);
  }

  private post(call: Call): void {
    this.guest ??= this.connect();
    this.guest.then((guest) => guest?.post(call));
  }

  private async connect(): Promise<RelayGuest | null> {
    const { site, code } = this;
    try {
      const invitation = await readInvitation(this.entry.invitation);
      const privateKey = relayedAt(code)?.privateKey ?? (await newPrivateKey());
      const shared = await invitation.secret.between(privateKey, invitation.hostKey);
      changeRelayed(code, { privateKey });
      const guest = new RelayGuest({
        ...{ invitation, privateKey, shared, version: site.version, connect: brokersAt(site.relays) },
        onReply: (reply) => this.hear(reply, guest),
        onNewLink: () => this.calls.abandon(refused("host_away")),
      });
      this.follow(guest);
      return guest;
    } catch {
      this.contact.value = crypto.subtle ? "bad_link" : "insecure";
      this.calls.abandonQuestions(refused("host_away"));
      return null;
    }
  }

  private follow(guest: RelayGuest): void {
    let usedAt = performance.now();
    const timer = setInterval(() => {
      guest.tick();
      this.show(guest.contact);
      if (this.calls.isBusy) usedAt = performance.now();
      if (performance.now() - usedAt < LINGER_MS) return;
      clearInterval(timer);
      guest.close();
      this.guest = null;
      this.contact.value = "connecting";
    }, TICK_MS);
  }

  private show(contact: Contact): void {
    if (contact === this.contact.peek()) return;
    this.contact.value = contact;
    if (contact === "other_version" && isKept()) keepForOffline();
    if (contact !== "good" && contact !== "connecting") this.calls.abandonQuestions(refused("host_away"));
  }

  private hear(reply: Reply, guest: RelayGuest): void {
    this.show(guest.contact);
    if (reply.kind === "frame" && reply.text.startsWith('{"type":"table"'))
      this.note(JSON.parse(reply.text).table);
    this.calls.deliver(reply);
  }

  private note({ game, status, you }: TableView): void {
    if (!game) return;
    addTo(this.code, "games", game);
    const played = playedGames.value.filter(({ code }) => code === this.code).map(({ id }) => id);
    const ended = [...played, ...(you === null ? [] : [game])].filter(
      (id) => id !== game || status === "over",
    );
    for (const id of ended) {
      if (this.keeping.has(id)) continue;
      this.keeping.add(id);
      this.keep(id).catch(() => this.keeping.delete(id));
    }
  }

  /** The host may never open the table again, so a player's device stores the game as one of its own. */
  private async keep(id: string): Promise<void> {
    if (relayedAt(this.code)?.kept.includes(id)) return;
    const { status, body } = await this.request({ method: "GET", route: `/games/${id}`, language: "en" });
    const { record, seats }: FinishedGame = JSON.parse(body);
    if (status === 404) return;
    if (!record) throw new Error(body);
    const game = {
      id,
      record: JSON.stringify(record),
      seats: JSON.stringify(seats),
      saved_at: Date.now() / 1000,
    };
    await addMissing(databaseOf(this.site.scope), {
      [`game/${id}`]: { text: JSON.stringify(game), version: 0 },
    });
    addTo(this.code, "kept", id);
  }
}
