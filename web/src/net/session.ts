import { signal } from "@preact/signals";
import { sound } from "../device/feedback";
import { rememberGame } from "../device/games";
import { forgetSeat, keepSeat, type Mode, seatsAt } from "../device/seats";
import { toast } from "../toast";
import type { Move, Refusal, Seating, Settings, TableState } from "../types";
import { refusalText, t } from "../words";
import { api, attempt } from "./api";
import { Connection, type Listener } from "./connection";
import { offerEntropy } from "./entropy";

export interface ShownReaction {
  seat: number;
  reaction: string;
  key: number;
}

/** The props of whatever shows a table and acts on it. */
export interface AtTable {
  session: Session;
  table: TableState;
}

const REACTION_MS = 2600;

/** This device at one table: the seats that it holds there, or none. */
export class Session implements Listener {
  readonly mode: Mode;
  readonly seats = signal<Connection[]>([]);
  readonly reactions = signal<ShownReaction[]>([]);
  /** Why this device can't be at the table at all. */
  readonly shutOut = signal<Refusal | null>(null);

  private readonly spectator = signal<Connection | null>(null);
  private offers: Promise<unknown> = Promise.resolve();
  private reactionCount = 0;

  constructor(
    readonly code: string,
    watchOnly = false,
  ) {
    const { tokens, mode } = watchOnly ? { tokens: [], mode: "online" as const } : seatsAt(code);
    this.mode = mode;
    this.seats.value = tokens.map((token) => new Connection(code, token, this));
    this.watchIfNeeded();
  }

  /** What the screen shows to whoever looks: in pass-and-play, the public table. */
  get main(): Connection {
    return this.spectator.value ?? this.seats.value[0];
  }

  /** The host's connection, if the host is on this device. */
  get host(): Connection | undefined {
    return this.at(this.main.table.value?.host);
  }

  at(seat: number | null | undefined): Connection | undefined {
    return seat == null ? undefined : this.seats.value.find((held) => held.table.value?.you === seat);
  }

  async join(body: object): Promise<void> {
    const { token } = await api<Seating>("POST", `/tables/${this.code}/seats`, { body });
    keepSeat(this.code, token);
    this.seats.value = [...this.seats.value, new Connection(this.code, token, this)];
    this.shutOut.value = null;
    this.watchIfNeeded();
  }

  async leave(): Promise<void> {
    for (const held of this.seats.value) {
      held.close();
      const { you } = await held.request("GET", "");
      await held.request("DELETE", you === null ? "/queue" : `/seats/${you}`);
      forgetSeat(this.code, held.token as string);
    }
  }

  async asHost(method: string, route: string, body?: unknown): Promise<TableState | undefined> {
    return this.host && attempt(this.host.request(method, route, body));
  }

  change(settings: Partial<Settings>): Promise<TableState | undefined> {
    return this.asHost("PATCH", "", settings);
  }

  async start(): Promise<void> {
    await this.offers;
    await this.asHost("POST", "/start");
  }

  close(): void {
    this.spectator.value?.close();
    for (const held of this.seats.value) held.close();
  }

  onTable(connection: Connection, table: TableState): void {
    if (!connection.token || this.mode === "guide") return;
    rememberGame(table, this.mode === "shared");
    if (table.status !== "playing" || table.queued) {
      this.offers = Promise.all([
        this.offers,
        offerEntropy(this.code, connection.token, table.next_commitment),
      ]);
    }
  }

  onReaction(connection: Connection, seat: number, reaction: string): void {
    if (connection !== this.main) return;
    const shown = { seat, reaction, key: this.reactionCount++ };
    this.reactions.value = [...this.reactions.value.filter((other) => other.seat !== seat), shown];
    sound("reaction");
    setTimeout(() => {
      this.reactions.value = this.reactions.value.filter((other) => other !== shown);
    }, REACTION_MS);
  }

  onRefusal(refusal: Refusal, move: Move | null): void {
    const tooLate = ["stale", "no_window"].includes(refusal.code);
    if (!tooLate) toast(refusalText(refusal));
    else if (move?.do === "nope") toast(t("window.too_late"));
  }

  onShutOut(connection: Connection, refusal: Refusal): void {
    const seatIsGone = refusal.code === "bad_token";
    if (connection.token && (seatIsGone || refusal.code === "unknown_table")) {
      forgetSeat(this.code, connection.token);
    }
    if (!seatIsGone) {
      this.shutOut.value = refusal;
      return;
    }
    const others = this.seats.value.filter((held) => held !== connection);
    if (others.length === 0) {
      toast(t("net.seat_gone"));
      this.spectator.value ??= new Connection(this.code, undefined, this);
    }
    this.seats.value = others;
  }

  private watchIfNeeded(): void {
    if (this.mode === "shared" || this.seats.value.length === 0) {
      this.spectator.value ??= new Connection(this.code, undefined, this);
    } else {
      this.spectator.value?.close();
      this.spectator.value = null;
    }
  }
}
