import { signal } from "@preact/signals";
import type { Site } from "../../site";
import type { FromWorker, Reply, ToWorker } from "../../worker/messages";
import type { Readiness } from "../transport";
import { isKept, keepForOffline } from "./offline";

async function readList(): Promise<{ version: string; runtime: string }> {
  const response = await fetch("site.json", { cache: "no-cache" });
  if (!response.ok) throw new Error(`site.json: ${response.status}`);
  return response.json();
}

/** The life of the worker that runs the rules. What is posted before it is ready waits, through a retry too. */
export class Runtime {
  readonly readiness = signal<Readiness>({ state: "loading", share: 0, awaited: false });
  readonly saving = signal<"full" | "blocked" | null>(null);

  private worker: Worker | null = null;
  private waiting: ToWorker[] = [];
  private isAwake = false;

  constructor(
    private readonly site: Site,
    private readonly onReply: (reply: Reply) => void,
  ) {
    addEventListener("vite:preloadError", () => this.reloadIfOutdated());
  }

  /** With no copy on the device, a page that is open over an upgrade asks for files that are gone. */
  private async reloadIfOutdated(): Promise<void> {
    const listed = await readList().catch(() => null);
    if (listed && listed.version !== this.site.version) location.reload();
  }

  /** A guest at a friend's table never needs it, and is spared the download. */
  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    this.start(false);
  }

  post(message: ToWorker, background = false): void {
    this.wake();
    const now = this.readiness.peek();
    if (now.state === "ready") {
      this.worker?.postMessage(message);
    } else if (now.state === "loading") {
      this.waiting.push(message);
      if (!background && !now.awaited) this.readiness.value = { ...now, awaited: true };
    }
  }

  /** Takes back the taps that wait. What a screen needs in order to show itself waits on. */
  stopWaiting(): void {
    const now = this.readiness.peek();
    if (now.state !== "loading") return;
    const body = JSON.stringify({ error: { code: "cancelled" } });
    for (const message of this.waiting.splice(0)) {
      if (message.kind !== "request" || message.method === "GET") this.waiting.push(message);
      else this.onReply({ kind: "answer", id: message.id, status: 409, body });
    }
    this.readiness.value = { ...now, awaited: false };
  }

  retry(): void {
    // Sockets went with their screens, which will open new ones.
    this.waiting = this.waiting.filter((message) => !("socket" in message));
    this.readiness.value = { state: "loading", share: 0, awaited: true };
    this.start(true);
  }

  private async start(again: boolean): Promise<void> {
    const worker = new Worker(new URL("../../worker/main.ts", import.meta.url), { type: "module" });
    this.worker = worker;
    const fail = (cause: string) => worker === this.worker && this.fail(cause);
    worker.onerror = (error) => fail(error.message || "worker");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => worker === this.worker && this.hear(data);
    try {
      const { version, runtime } = await readList();
      if (version !== this.site.version) {
        if (again) location.reload();
        throw new Error(`site.json: ${version} ≠ ${this.site.version}`);
      }
      const folder = new URL(runtime, location.href).href;
      const { scope } = this.site;
      const touchPoints = navigator.maxTouchPoints;
      worker.postMessage({ kind: "start", runtime: folder, scope, touchPoints } satisfies ToWorker);
    } catch (failure) {
      fail(failure instanceof Error ? failure.message : String(failure));
    }
  }

  private fail(cause: string): void {
    this.worker?.terminate();
    this.worker = null;
    this.readiness.value = { state: "failed", cause };
    // A version that can't start must still find the one that mends it.
    if (isKept()) keepForOffline();
  }

  private hear(message: FromWorker): void {
    const now = this.readiness.peek();
    if (message.kind === "progress") {
      if (now.state === "loading") this.readiness.value = { ...now, share: message.share };
    } else if (message.kind === "ready") {
      for (const waited of this.waiting.splice(0)) this.worker?.postMessage(waited);
      this.readiness.value = { state: "ready" };
      // Only now, so that it finds the runtime in the browser's cache and doesn't download it beside us.
      keepForOffline();
    } else if (message.kind === "failed") {
      this.fail(message.cause);
    } else if (message.kind === "storage") {
      this.saving.value = message.problem;
    } else {
      this.onReply(message);
    }
  }
}
