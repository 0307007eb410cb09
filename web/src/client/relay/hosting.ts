/** When this tab serves a table: while it shows it or guests are there, and no other tab does. */
import type { Signal } from "@preact/signals";
import { addTo, changeRelayed, type Relayed, relayedAt } from "../../device/relayed";
import { seatsAt } from "../../device/seats";
import type { Site } from "../../site";
import { toast } from "../../toast";
import { t } from "../../words";
import { isKept, keepForOffline } from "../local/offline";
import type { LocalTransport } from "../local/tables";
import type { Contact } from "../transport";
import { brokersAt } from "./brokers";
import { RelayHost } from "./host";
import { readInvitation } from "./keys";
import type { Ledger } from "./link";

export const TICK_MS = 250;
const CONNECTING_MS = 6000;
/** After a reload or a break, for the guests to find their way back before any clock runs. */
const GATHERING_MS = 2500;
const LINGER_MS = 10_000;
const HOPING_MS = 30 * 60_000;
const NOTE_BUSY_MS = 60_000;

function ledgerOf(code: string): Ledger {
  return {
    code,
    get guests() {
      return relayedAt(code)?.guests ?? [];
    },
    get games() {
      return relayedAt(code)?.games ?? [];
    },
    add: (list, entry) => addTo(code, list, entry),
  };
}

export class Hosting {
  /** How many of this page's sockets are at the table. */
  private screens = 0;
  private waiting: AbortController | null = null;
  private host: RelayHost | null = null;
  private release = () => {};
  private timer = 0;
  private beganAt = 0;
  private wantedAt = 0;
  private inTouchSince = Infinity;
  private readonly tabs: BroadcastChannel;
  private hasToldOfVersion = false;

  constructor(
    private readonly site: Site,
    private readonly local: LocalTransport,
    private readonly code: string,
    private readonly entry: Relayed,
    private readonly contact: Signal<Contact>,
  ) {
    this.tabs = new BroadcastChannel(`gatitos ${site.scope} ${code}`);
    this.tabs.onmessage = ({ data }) => {
      if (!this.host) this.contact.value = data; // that tab answers for this one
    };
    // A tab out of sight may be frozen with the lock in its hand.
    document.addEventListener("visibilitychange", () => !document.hidden && this.screens > 0 && this.serve());
  }

  /** Gives the way to say that the screen has gone. */
  attend(): () => void {
    this.screens++;
    this.serve();
    return () => this.screens--;
  }

  serve(steal = !document.hidden): void {
    if (this.host || (this.waiting && !steal)) return;
    this.waiting?.abort();
    const own = new AbortController();
    this.waiting = own;
    navigator.locks
      .request(this.tabs.name, steal ? { steal } : { signal: own.signal }, () => this.hold(own))
      .catch(() => {
        if (this.waiting !== own) return;
        this.stop();
        if (this.screens > 0) this.serve(false);
      });
  }

  private async hold(turn: AbortController): Promise<void> {
    const invitation = await readInvitation(this.entry.invitation);
    if (this.waiting !== turn) return;
    this.local.wake();
    this.host = new RelayHost({
      invitation,
      privateKey: this.entry.privateKey as string,
      version: this.site.version,
      backend: this.local,
      ledger: ledgerOf(this.code),
      connect: brokersAt(this.site.relays),
      onOtherVersion: () => this.tellOfVersion(),
    });
    this.beganAt = this.wantedAt = performance.now();
    this.inTouchSince = Infinity;
    this.timer = window.setInterval(() => this.tick(), TICK_MS);
    this.tick();
    await new Promise<void>((resolve) => {
      this.release = resolve;
    });
  }

  private tick(): void {
    const host = this.host as RelayHost;
    const now = performance.now();
    host.tick();
    this.inTouchSince = host.isInTouch ? Math.min(this.inTouchSince, now) : Infinity;
    const isGathering = now < this.inTouchSince + GATHERING_MS;
    const { tokens, withOthers } = seatsAt(this.code);
    const areAwaited = tokens.length > 0 ? withOthers : host.hasPlayers;
    if (isGathering && areAwaited) this.local.cutOff(this.code);
    const isStarting = now - this.beganAt < CONNECTING_MS;
    this.contact.value = host.isInTouch ? "good" : isStarting ? "connecting" : "cut_off";
    this.tabs.postMessage(this.contact.peek());

    if (host.hasPlayers && Date.now() - (relayedAt(this.code)?.busyAt ?? 0) > NOTE_BUSY_MS)
      changeRelayed(this.code, { busyAt: Date.now() });
    if (this.screens > 0 || (host.hasGuests && host.isInTouch)) this.wantedAt = now;
    // Only a host that is in touch can know that everyone has gone.
    const isDeserted = now - Math.max(this.wantedAt, this.inTouchSince) > LINGER_MS;
    if (isDeserted) changeRelayed(this.code, { busyAt: 0 });
    if (isDeserted || now - this.wantedAt > (relayedAt(this.code)?.busyAt ? HOPING_MS : LINGER_MS))
      this.stop();
  }

  private stop(): void {
    clearInterval(this.timer);
    this.host?.close();
    this.host = this.waiting = null;
    this.contact.value = "connecting";
    this.release();
  }

  private tellOfVersion(): void {
    if (this.hasToldOfVersion) return;
    this.hasToldOfVersion = true;
    toast(t("relay.guest_version"));
    if (isKept()) keepForOffline();
  }
}
