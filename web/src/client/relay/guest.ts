/** A guest's end of the relay. docs/relay.md explains the messages. */
import type { Call, Reply } from "../../worker/messages";
import type { Contact } from "../transport";
import type { Connect, Relay } from "./brokers";
import { type Knock, MOST_ITEMS, type Welcome } from "./gate";
import { type Bytes, type Invitation, joined, publicKeyOf, type Secret } from "./keys";
import { Cipher, fromJson, newId, paddedSize, seal, slotFor, through, toJson, unseal } from "./sealing";
import { type Packet, Stream } from "./stream";

export interface GuestOptions {
  invitation: Invitation;
  privateKey: string;
  /** Between that key and the host's. */
  shared: Secret;
  version: string;
  connect: Connect;
  onReply(reply: Reply): void;
  /** The host has started afresh. Sockets are gone, and what wasn't answered never will be. */
  onNewLink(): void;
}

const PACKET_BYTES = 512;
const RESEND_MS = 1500;
const HEARTBEAT_MS = 7000;
const WORRY_MS = 3500;
const SILENCE_MS = 6000;
const RECONNECT_MS = 20_000;
/** After these it only listens, since a host that comes back speaks first. */
const KNOCK_GAPS_MS = [1500, 3000, 5000, 10_000, 10_000, 30_000];
const LEAST_KNOCK_GAP_MS = 1500;

export class RelayGuest {
  private readonly relay: Relay;
  private readonly inbox = newId();
  private stream = new Stream<Call, Reply>();
  private cipher: Cipher | null = null;
  private knocks: string[] = [];
  private isOtherVersion = false;
  private waitingSince = performance.now();
  private tickedAt = performance.now();
  private connectedAt = performance.now();
  private isHeard = false;
  private sentAt = -Infinity;
  private knockedAt = -Infinity;
  private reading: Promise<unknown> = Promise.resolve();
  private sending: Promise<unknown> = Promise.resolve();
  private isSendDue = false;

  constructor(private readonly options: GuestOptions) {
    const { toGuests } = options.invitation.topics;
    this.relay = options.connect([toGuests, `${toGuests}/${this.inbox}`], {
      onMessage: (topic, message) => {
        const read = () => this.hear(message, topic === toGuests);
        this.reading = this.reading.then(read).catch(() => {}); // it was forged
      },
      onConnect: () => {
        this.connectedAt = performance.now();
        if (this.cipher) this.send();
        else if (this.knocks.length === 0 || this.mayKnock) this.knock();
      },
    });
  }

  get contact(): Contact {
    if (this.isOtherVersion) return "other_version";
    if (performance.now() - this.waitingSince < SILENCE_MS) return this.isHeard ? "good" : "connecting";
    return this.relay.isConnected ? "host_away" : "no_relay";
  }

  post(call: Call): void {
    this.stream.push(call);
    this.send();
  }

  /** To be called a few times a second. */
  tick(): void {
    const now = performance.now();
    const silence = now - this.waitingSince;
    const hasSlept = now - this.tickedAt > SILENCE_MS && silence > SILENCE_MS;
    this.tickedAt = now;
    const isStale = silence > SILENCE_MS && now - this.connectedAt > Math.max(RECONNECT_MS, silence / 2);
    if (hasSlept || (isStale && this.relay.isConnected)) {
      // It may be our own socket that is dead.
      this.connectedAt = now;
      if (hasSlept && this.contact !== "other_version") this.waitingSince = now - WORRY_MS / 2;
      this.relay.reconnect();
    } else if (this.stream.awaitsAck && silence < SILENCE_MS && now - this.sentAt > RESEND_MS) {
      this.stream.rewind();
      this.send();
    }
    const gap = this.knocks.length === 0 ? 0 : (KNOCK_GAPS_MS[this.knocks.length - 1] ?? Infinity);
    if ((!this.cipher || silence > WORRY_MS) && now - this.knockedAt > gap) this.knock();
  }

  async close(): Promise<void> {
    await this.sending;
    this.relay.close();
  }

  private get mayKnock(): boolean {
    return performance.now() - this.knockedAt > (this.isOtherVersion ? RECONNECT_MS : LEAST_KNOCK_GAP_MS);
  }

  private async knock(): Promise<void> {
    if (!this.relay.isConnected) return;
    const { invitation, privateKey, shared, version } = this.options;
    const knock: Knock = { id: newId(), inbox: this.inbox, replaces: this.cipher?.id, version };
    this.knocks = [...this.knocks.slice(-KNOCK_GAPS_MS.length), knock.id];
    this.knockedAt = performance.now();
    const inner = await seal(await shared.key("knock"), toJson(knock));
    this.relay.publish(
      invitation.topics.knocks,
      await seal(invitation.doorKey, joined(publicKeyOf(privateKey), inner)),
    );
  }

  private async hear(message: Bytes, isForAll: boolean): Promise<void> {
    const { cipher } = this;
    const slot = cipher && slotFor(cipher.id, message);
    const plain = slot && (await cipher.open(slot));
    if (plain) {
      this.take(fromJson(await through(new DecompressionStream("deflate"), plain)) as Packet<Reply>);
    } else if (!isForAll) {
      await this.enter(fromJson(await unseal(await this.options.shared.key("welcome"), message)) as Welcome);
    } else if (
      !slot &&
      this.mayKnock &&
      (!cipher || performance.now() - this.waitingSince > LEAST_KNOCK_GAP_MS)
    ) {
      await this.knock(); // a host is there that doesn't know us
    }
  }

  private async enter({ id, salt, version }: Welcome): Promise<void> {
    if (!this.knocks.includes(id)) return;
    this.isOtherVersion = version !== this.options.version;
    if (this.isOtherVersion) return;
    const hadLink = this.cipher !== null;
    this.cipher = await Cipher.of(this.options.shared, id, salt, "guest");
    this.noteHost();
    if (hadLink) {
      this.stream = new Stream();
      this.options.onNewLink();
    }
    this.send();
  }

  private take(packet: Packet<Reply>): void {
    this.noteHost();
    for (const reply of this.stream.take(packet)) this.options.onReply(reply);
    if (this.stream.hasNews || performance.now() - this.sentAt > HEARTBEAT_MS) this.send();
  }

  private noteHost(): void {
    this.isHeard = true;
    this.waitingSince = performance.now();
    this.knocks = [];
  }

  /** Calls that are made together go in one packet. */
  private send(): void {
    if (this.isSendDue) return;
    this.isSendDue = true;
    this.sending = this.sending.then(async () => {
      this.isSendDue = false;
      const { cipher } = this;
      if (!cipher) return;
      this.sentAt = performance.now();
      const bytes = toJson(this.stream.packet(MOST_ITEMS));
      const slot = await cipher.seal(bytes, paddedSize(bytes.length, PACKET_BYTES));
      this.relay.publish(this.options.invitation.topics.toHost, slot);
      if (this.stream.hasNews) this.send();
    });
  }
}
