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
  private readonly tabs?: BroadcastChannel;

  constructor(private readonly site: Site) {
    this.runtime = new Runtime(site, (reply) => this.calls.deliver(reply));
    this.readiness = this.runtime.readiness;
    this.saving = this.runtime.saving;
    if (!this.can("open_to_friends")) return;
    try {
      this.tabs = new BroadcastChannel(`gatitos ${site.scope} cut off`);
      this.tabs.onmessage = ({ data }) => this.stopClocks(data);
    } catch {
      // Blocked along with storage, so no other tab has the table.
    }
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

  /** Stops a table's clocks for a moment, in every tab that runs them. */
  cutOff(code: string): void {
    this.stopClocks(code);
    this.tabs?.postMessage(code);
  }

  private stopClocks(code: string): void {
    if (this.readiness.peek().state === "ready") this.runtime.post({ kind: "cut_off", code });
  }

  stopWaiting(): void {
    this.runtime.stopWaiting();
  }

  retry(): void {
    this.runtime.retry();
  }
}
