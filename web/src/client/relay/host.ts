/** Serves one table to its guests through the brokers. docs/relay.md explains the messages. */
import { Allowance, type Rate } from "./allowance";
import type { Connect, Relay } from "./brokers";
import { Door, type Visitor } from "./door";
import type { Welcome } from "./gate";
import type { Bytes, Invitation } from "./keys";
import { type Backend, type Ledger, Link, type LinkOwner } from "./link";
import { bundle, Cipher, linkOf, newId, paddedSize, seal, through, toJson } from "./sealing";

export const RATES: Record<"bundles" | "guest" | "strangers" | "welcomes", Rate> = {
  bundles: [2.5, 6],
  guest: [10, 60],
  /** All who have no seat, together. */
  strangers: [10, 120],
  welcomes: [1, 30],
};

export interface HostOptions {
  invitation: Invitation;
  privateKey: string;
  version: string;
  backend: Backend;
  ledger: Ledger;
  connect: Connect;
  onOtherVersion(): void;
  rates?: typeof RATES;
}

const BEACON_MS = 2000;
const GATHERING_MS = 8;
const OUT_OF_TOUCH_MS = 4500;
const RECONNECT_MS = 6000;
const GUEST_SILENCE_MS = 20_000;
const MOST_STRANGERS = 16;
const LINKS_A_KEY = 4;
const LONGEST_MESSAGE = 140_000;
/** A beacon's slot; one that holds any view, whatever its cards; and the largest that all must download. */
const [EMPTY_SLOT, SLOT, LARGEST_SLOT] = [128, 2048, 8192];

export class RelayHost implements LinkOwner {
  readonly backend: Backend;
  readonly ledger: Ledger;

  private readonly relay: Relay;
  private readonly door: Door;
  private readonly allowances: Record<"bundles" | "strangers" | "welcomes", Allowance>;
  private readonly links = new Map<string, [Link, Visitor]>();
  /** Those whose guest has answered the welcome. */
  private readonly live = new Set<Link>();
  private marks: string[] = [];
  private touchedAt = -Infinity;
  private flushedAt = -Infinity;
  private connectedAt = performance.now();
  private flushing: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  constructor(private readonly options: HostOptions) {
    const { invitation, privateKey, backend, ledger, connect, rates = RATES } = options;
    this.backend = backend;
    this.ledger = ledger;
    this.allowances = {
      bundles: new Allowance(rates.bundles),
      strangers: new Allowance(rates.strangers),
      welcomes: new Allowance(rates.welcomes),
    };
    this.door = new Door(invitation, privateKey, rates.guest, (key) => this.isSeated(key));
    this.relay = connect(Object.values(invitation.topics), {
      onMessage: (topic, message) => this.hear(topic, message),
      onConnect: () => {
        this.connectedAt = performance.now();
        this.wantsFlush();
      },
    });
  }

  /** Whether a message has lately gone round through a broker. */
  get isInTouch(): boolean {
    return performance.now() - this.touchedAt < OUT_OF_TOUCH_MS;
  }

  get hasGuests(): boolean {
    return this.live.size > 0;
  }

  get hasPlayers(): boolean {
    return [...this.live].some((link) => link.isAtTable && this.isSeated(link.guest));
  }

  /** To be called a few times a second. Time out of touch counts against no guest. */
  tick(): void {
    const now = performance.now();
    if (now - this.flushedAt > BEACON_MS) this.wantsFlush();
    for (const [link] of this.links.values()) {
      if (!this.isInTouch && this.live.has(link)) link.heardAt = now;
      else if (now - link.heardAt > GUEST_SILENCE_MS) this.drop(link);
    }
    const isUnanswered = this.marks.length > 1 && !this.isInTouch;
    if (isUnanswered && this.relay.isConnected && now - this.connectedAt > RECONNECT_MS) {
      this.connectedAt = now;
      this.relay.reconnect();
    }
  }

  wantsFlush(): void {
    if (this.isClosed) return;
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        this.flushedAt = performance.now();
        this.allowances.bundles.spend();
        this.flushing = this.flushing.then(() => this.flush()).catch(console.error);
      },
      Math.max(GATHERING_MS, this.allowances.bundles.waitMs + 1),
    );
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.relay.close();
    for (const [link] of this.links.values()) this.drop(link);
  }

  private isSeated(key: string): boolean {
    return this.ledger.guests.includes(key);
  }

  private hear(topic: string, message: Bytes): void {
    const { knocks, toHost } = this.options.invitation.topics;
    if (topic === knocks) {
      this.welcome(message).catch(() => {}); // it was no knock
    } else if (topic === toHost) {
      const [link, visitor] = this.links.get(linkOf(message)) ?? [];
      if (link && visitor && message.length < LONGEST_MESSAGE)
        link.receive(message, () => this.admit(link, visitor));
    } else if (this.marks.includes(linkOf(message))) {
      this.marks = [];
      this.touchedAt = performance.now();
    }
  }

  private async welcome(message: Bytes): Promise<void> {
    const [visitor, knock] = (await this.door.read(message)) ?? [];
    if (!visitor || !knock) return;
    if (this.links.get(knock.replaces ?? "")?.[1] === visitor) return this.wantsFlush(); // it only missed us
    if (this.links.has(knock.id) || !(this.isSeated(visitor.key) || this.allowances.welcomes.spend())) return;
    const { version, invitation, onOtherVersion } = this.options;
    const welcome: Welcome = { id: knock.id, salt: newId(), version };
    const shared = await visitor.shared;
    const inbox = `${invitation.topics.toGuests}/${knock.inbox}`;
    if (knock.version === version) {
      const cipher = await Cipher.of(shared, knock.id, welcome.salt, "host");
      this.links.set(knock.id, [new Link(this, cipher, visitor.key, inbox), visitor]);
    } else {
      onOtherVersion();
    }
    this.relay.publish(inbox, await seal(await shared.key("welcome"), toJson(welcome)));
  }

  private admit(link: Link, visitor: Visitor): Allowance | null {
    const isSeated = this.isSeated(link.guest);
    if (!this.live.has(link)) {
      const own = [...this.live].filter((other) => other.guest === link.guest);
      if (own.length >= LINKS_A_KEY) this.drop(own.sort((one, other) => one.heardAt - other.heardAt)[0]);
      const strangers = [...this.live].filter((other) => !this.isSeated(other.guest));
      if (!isSeated && strangers.length >= MOST_STRANGERS) return null;
      this.live.add(link);
    }
    // A hidden tab's timers are slow, but its messages aren't.
    if (performance.now() - this.flushedAt > BEACON_MS) this.wantsFlush();
    return isSeated || this.allowances.strangers.spend() ? visitor.calls : null;
  }

  private drop(link: Link): void {
    link.close();
    this.live.delete(link);
    this.links.delete(link.cipher.id);
  }

  /** Every guest gets a slot of the same size, so that a bundle doesn't tell whom it has news for. */
  private async flush(): Promise<void> {
    if (!this.relay.isConnected) return;
    const links = [...this.live];
    const pack = (packet: object) => through(new CompressionStream("deflate"), toJson(packet));
    const packets = links.map((link) => link.stream.packet());
    const packed = await Promise.all(packets.map(pack));
    for (const [place, link] of links.entries()) {
      const bytes = packed[place];
      if (bytes.length <= LARGEST_SLOT) continue;
      // A replay, or the whole of a long game.
      this.relay.publish(
        link.inbox,
        bundle(newId(), [await link.cipher.seal(bytes, paddedSize(bytes.length, SLOT))]),
      );
      packed[place] = await pack(link.stream.packet(0));
    }
    const least = packets.some((packet) => packet.items.length > 0) ? SLOT : EMPTY_SLOT;
    const size = paddedSize(Math.max(0, ...packed.map((bytes) => bytes.length)), least);
    const slots = await Promise.all(links.map((link, place) => link.cipher.seal(packed[place], size)));
    const mark = newId();
    this.marks = [...this.marks.slice(-8), mark];
    this.relay.publish(this.options.invitation.topics.toGuests, bundle(mark, slots));
  }
}
