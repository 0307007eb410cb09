import { signal } from "@preact/signals";
import type { Site } from "../../site";
import { Calls } from "../calls";
import type { Answer, Contact, HostAbility, Question, Socket, SocketEvents, Transport } from "../transport";
import { Runtime } from "./runtime";

/** The tables that this device runs for itself, in a worker. */
export class LocalTransport implements Transport {
  readonly words = { waiting: "runtime.loading", refusals: "device.error" };
  readonly dropsSockets = false;
  readonly contact = signal<Contact>("good");
  readonly readiness: Transport["readiness"];
  readonly saving: Transport["saving"];

  private readonly runtime: Runtime;
  private readonly calls = new Calls((call, background) => this.runtime.post(call, background));
  private readonly cutOffAt = new Set<string>();

  constructor(private readonly site: Site) {
    this.runtime = new Runtime(site, (reply) => this.calls.deliver(reply));
    this.readiness = this.runtime.readiness;
    this.saving = this.runtime.saving;
  }

  /** Over plain HTTP a browser lends no keys. */
  can(ability: HostAbility): boolean {
    return ability === "open_to_friends" && this.site.relays.length > 0 && isSecureContext;
  }

  request(question: Question): Promise<Answer> {
    return this.calls.request(question);
  }

  open(code: string, events: SocketEvents, guest?: string): Socket {
    return this.calls.open(code, events, guest);
  }

  async answers(): Promise<boolean> {
    return true;
  }

  wake(): void {
    this.runtime.wake();
  }

  /** Stops the clocks while that table's guests can't be heard. */
  cutOff(code: string, isCutOff: boolean): void {
    if (isCutOff === this.cutOffAt.has(code)) return;
    this.cutOffAt[isCutOff ? "add" : "delete"](code);
    this.runtime.post({ kind: "cut_off", is: this.cutOffAt.size > 0 }, true);
  }

  stopWaiting(): void {
    this.runtime.stopWaiting();
  }

  retry(): void {
    this.runtime.retry();
  }
}
