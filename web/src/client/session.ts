import { effect, signal, untracked } from "@preact/signals";
import { abandonGame, rememberGame } from "../device/games";
import { rememberProgress } from "../device/progress";
import { forgetSeat, keepSeat, refreshSeats, rememberTable, seatsAt } from "../device/seats";
import { type Mode, modeOf, type Seated } from "../modes";
import { toast } from "../toast";
import type { Cause, Move, SeatRequest, Settings, TableView, TalkFrame } from "../types";
import { refusalText, t } from "../words";
import { type AnswerTo, api, attempt, isRefusal } from "./api";
import { Chatter } from "./chatter";
import { type BodyOf, Connection, type InFull, type Listener, type TableRoute } from "./connection";
import { offerEntropy } from "./entropy";
import type { Transport } from "./transport";
import { hostOf } from "./transports";

export type { ShownReaction } from "./chatter";

/** The props of whatever shows a table and acts on it. */
export interface AtTable {
  session: Session;
  table: TableView;
}

/** A lock is opened, and a tab or a spectator goes: these are worth another try. */
const PASSING_REFUSALS = ["table_locked", "too_many_spectators", "too_many_sockets"];
const KNOCK_MS = 3000;
/** Time enough for tabs that wrote to storage at once to agree on what it holds. */
const AGREEMENT_MS = 2000;

/** This device at one table: the seats that it holds there, or none. */
export class Session implements Listener {
  readonly seats = signal<Connection[]>([]);
  readonly chatter = new Chatter();
  readonly reactions = this.chatter.shown;
  /** Why this device can't be at the table at all. */
  readonly shutOut = signal<Cause | null>(null);

  private readonly spectator = signal<Connection | null>(null);
  private offers: Promise<unknown> = Promise.resolve();
  private knock = 0;
  private leaving = false;
  private readonly lostPasses: (string | undefined)[] = [];
  private readonly stopFollowing?: () => void;

  constructor(
    readonly code: string,
    private readonly watchOnly = false,
    readonly transport: Transport = hostOf(code),
  ) {
    if (!watchOnly) {
      this.stopFollowing = effect(() => {
        const { tokens } = seatsAt(code);
        untracked(() => {
          this.sitAt(tokens);
          this.watchIfNeeded();
        });
      });
    }
    this.watchIfNeeded();
  }

  private get seated(): Seated {
    return this.watchOnly ? "online" : seatsAt(this.code).mode;
  }

  get mode(): Mode {
    return modeOf(this.main?.table.peek()?.mode, this.seated);
  }

  /** What the screen shows to whoever looks: in pass-and-play, the public table. */
  get main(): Connection {
    return this.spectator.value ?? this.seats.value[0];
  }

  /** The host's connection, if the host is on this device. */
  get host(): Connection | undefined {
    return this.seats.value.find((held) => held.table.value?.hosting);
  }

  at(seat: number | null | undefined): Connection | undefined {
    return seat == null ? undefined : this.seats.value.find((held) => held.table.value?.you === seat);
  }

  async join(body: SeatRequest): Promise<void> {
    refreshSeats();
    if (!this.mode.passesDevice && this.seats.value.length > 0 && !("pin" in body)) return;
    const { token } = await api("POST /tables/{code}/seats", {
      at: { code: this.code },
      body,
    });
    if (token) keepSeat(this.code, token);
  }

  /** Seats one more person at this device. */
  async seatBeside(name: string): Promise<void> {
    const shares = this.mode.invites;
    const { token } = await this.seats.value[0].request("POST /seats", { name, shares });
    if (token) keepSeat(this.code, token, shares ? "sharing" : "shared");
  }

  /** A seat that the server couldn't be told of stays with the device, and the failure is thrown. */
  async leave(): Promise<void> {
    this.leaving = true;
    try {
      for (const held of this.seats.value) {
        await giveUp(held);
        forgetSeat(this.code, held.token);
      }
      abandonGame(this.code);
    } finally {
      this.leaving = false;
    }
  }

  async asHost<R extends TableRoute>(
    route: R,
    body?: BodyOf<R>,
    at?: Record<string, number>,
  ): Promise<AnswerTo<InFull<R>> | undefined> {
    return this.host && attempt(this.host.request(route, body, { at }));
  }

  change(settings: Settings): Promise<TableView | undefined> {
    return this.asHost("PATCH ", settings);
  }

  async start(): Promise<void> {
    await this.offers;
    await this.asHost("POST /start");
  }

  /** The game starts once everyone here has called for it, or a while after the first did. */
  async callNext(): Promise<void> {
    await this.offers;
    await this.asEachSeat("POST /next");
  }

  /** One after another, until a game has started or one is refused. */
  async asEachSeat(route: "POST /next" | "DELETE /next"): Promise<void> {
    for (const held of this.seats.value) {
      if ((await attempt(held.request(route)))?.status !== "over") return;
    }
  }

  /** Each seat of a shared device has its own stage, and they keep in step. */
  skipAhead(): void {
    for (const connection of [this.spectator.value, ...this.seats.value]) connection?.stage.skip();
  }

  close(): void {
    clearTimeout(this.knock);
    this.stopFollowing?.();
    this.spectator.value?.close();
    for (const held of this.seats.value) held.close();
  }

  onTable(connection: Connection, table: TableView): void {
    this.shutOut.value = null;
    if (!connection.token) return;
    rememberTable(table);
    if (connection === this.seats.value[0] || this.seated !== "sharing")
      rememberGame(table, modeOf(table.mode, this.seated));
    if (table.you === 0) rememberProgress(table);
    if (!this.mode.coached && (table.status !== "playing" || table.queued)) {
      this.offers = Promise.all([
        this.offers,
        offerEntropy(this.code, connection.token, table.next_commitment),
      ]);
    }
  }

  onReaction(connection: Connection, seat: number, reaction: string): void {
    const table = connection.table.peek();
    if (table && connection === this.main) this.chatter.react(table, seat, reaction);
  }

  onTalk(connection: Connection, said: TalkFrame): void {
    const table = connection.table.peek();
    if (table && connection === this.main) this.chatter.hear(table, said);
  }

  onRefusal(refusal: Cause, move: Move | null): void {
    const tooLate = ["stale", "no_window"].includes(refusal.code);
    if (!tooLate) toast(refusalText(refusal));
    else if (move?.do === "nope") toast(t("window.too_late"));
    else if (move?.do === "play") toast(t("hand.too_late"));
  }

  onShutOut(connection: Connection, refusal: Cause): void {
    if (refusal.code === "bad_token" && !connection.token) {
      // The seat by which the public table was seen has gone.
      this.lostPasses.push(connection.pass);
      this.spectator.value = this.watcher();
      return;
    }
    if (refusal.code === "bad_token") {
      this.loseSeat(connection);
      return;
    }
    this.shutOut.value = refusal;
    if (refusal.code === "unknown_table" && connection.token) forgetSeat(this.code);
    if (PASSING_REFUSALS.includes(refusal.code)) {
      clearTimeout(this.knock);
      this.knock = window.setTimeout(() => this.reconnect(), KNOCK_MS);
    }
  }

  private loseSeat(connection: Connection): void {
    const others = this.seats.value.filter((held) => held !== connection);
    if (others.length === 0) {
      if (!this.leaving) toast(t("net.seat_gone"));
      this.lostPasses.push(connection.token);
      this.spectator.value ??= this.watcher();
      abandonGame(this.code);
    }
    this.seats.value = others;
    forgetSeat(this.code, connection.token);
  }

  /** Follows what the device holds, so that all its tabs are at the same seats. */
  private sitAt(tokens: string[]): void {
    const before = this.seats.value;
    const added = tokens.filter((token) => !before.some((held) => held.token === token));
    if (added.length === 0) return;
    // Two tabs that sat down at once: the device kept the other's seat, and this one would be an orphan.
    const spare = before.filter((held) => !tokens.includes(held.token as string));
    for (const held of spare) {
      held.close();
      if (!this.mode.passesDevice) setTimeout(() => this.giveUpIfSpare(held), AGREEMENT_MS);
    }
    const kept = before.filter((held) => !spare.includes(held));
    this.seats.value = [
      ...kept,
      ...added.map((token) => new Connection(this.transport, this.code, token, this)),
    ];
  }

  /** Each tab may briefly see the other's seat as the one kept, and between them they would give up both. */
  private giveUpIfSpare(held: Connection): void {
    refreshSeats();
    if (!seatsAt(this.code).tokens.includes(held.token as string)) giveUp(held).catch(() => {});
  }

  private reconnect(): void {
    const again = (old: Connection) => {
      old.close();
      return new Connection(this.transport, this.code, old.token, this);
    };
    this.spectator.value?.close();
    this.spectator.value &&= this.watcher();
    this.seats.value = this.seats.value.map(again);
  }

  /** A shared device sees the public table by one of its seats, so that a lock doesn't shut it out. */
  private watcher(): Connection {
    const pass = this.seats.value.find(({ token }) => !this.lostPasses.includes(token))?.token;
    return new Connection(this.transport, this.code, undefined, this, pass);
  }

  private watchIfNeeded(): void {
    if (this.mode.passesDevice || this.seats.value.length === 0) {
      this.spectator.value ??= this.watcher();
    } else {
      this.spectator.value?.close();
      this.spectator.value = null;
    }
  }
}

async function giveUp(held: Connection): Promise<void> {
  try {
    const { you, players } = await held.request("GET ");
    if (you === null) await held.request("DELETE /queue");
    else await held.request("DELETE /seats/{seat}", { name: players[you].name }, { at: { seat: you } });
  } catch (failure) {
    if (!isRefusal(failure, "bad_token")) throw failure;
  }
}
