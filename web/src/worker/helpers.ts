/** Workers beside the table's own, for the work that would hold it up. Each is this same script. */

import { startPython } from "./python";

interface Setting {
  runtime: string;
  touchPoints: number;
}

/** A function of `gatitos.hosts.browser.thinking`, and its text. With none, the helper only gets ready. */
type Task = { name: "review_outcome" | "thought"; text: string } | null;
export type Order = Setting & { kind: "help"; task: Task };

type Report = { share: number } | { outcome: string } | { failure: string };
type Progress = (share: number) => void;

interface Thinking {
  review_outcome(record: string, progress: Progress): string;
  thought(task: string): string;
}

const RETRY_MS = 30_000;
const IDLE_MS = 5 * 60_000;

class Helper {
  private readonly worker = new Worker(self.location.href, { type: "module" });

  constructor(private readonly setting: Setting) {}

  /** One task at a time. */
  run(task: Task, progress: Progress = () => {}): Promise<string> {
    this.worker.postMessage({ kind: "help", ...this.setting, task } satisfies Order);
    return new Promise((resolve, reject) => {
      this.worker.onerror = (event) => reject(new Error(event.message));
      this.worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("share" in data) progress(data.share);
        else if ("outcome" in data) resolve(data.outcome);
        else reject(new Error(data.failure));
      };
    });
  }

  end(): void {
    this.worker.terminate();
  }
}

/** A review takes seconds, so it gets a helper of its own, which ends with it and frees its memory. */
export function reviewElsewhere(setting: Setting, record: string, progress: Progress): Promise<string> {
  const helper = new Helper(setting);
  return helper.run({ name: "review_outcome", text: record }, progress).finally(() => helper.end());
}

/** Searches for `hard` and for hints. Its helper starts when first wanted, and ends when it isn't. */
export class Thinker {
  private helper: Helper | null = null;
  private isFree = false;
  private failedAt = -Infinity;
  private idling?: ReturnType<typeof setTimeout>;

  constructor(private readonly setting: Setting) {}

  /** False too while it is still at a search that came late, so that a slow device builds up no queue. */
  wake(): boolean {
    clearTimeout(this.idling);
    this.idling = setTimeout(() => this.end(), IDLE_MS);
    if (!this.helper && performance.now() > this.failedAt + RETRY_MS) {
      this.helper = new Helper(this.setting);
      this.run(null).catch(() => {}); // instinct goes on
    }
    return this.isFree;
  }

  think(text: string): Promise<string> {
    return this.run({ name: "thought", text });
  }

  private async run(task: Task): Promise<string> {
    this.isFree = false;
    try {
      const outcome = await (this.helper as Helper).run(task);
      this.isFree = true;
      return outcome;
    } catch (failure) {
      this.failedAt = performance.now();
      this.end();
      throw failure;
    }
  }

  private end(): void {
    this.helper?.end();
    this.helper = null;
    this.isFree = false;
  }
}

let thinking: Promise<Thinking> | undefined;

/** In the helper. */
export async function help({ runtime, touchPoints, task }: Order): Promise<void> {
  const report = (news: Report) => self.postMessage(news);
  try {
    thinking ??= startPython(runtime, touchPoints, () => {}).then((python) =>
      python.pyimport<Thinking>("gatitos.hosts.browser.thinking"),
    );
    const ready = await thinking;
    if (!task) report({ outcome: "" });
    else if (task.name === "thought") report({ outcome: ready.thought(task.text) });
    else report({ outcome: ready.review_outcome(task.text, (share) => report({ share })) });
  } catch (failure) {
    report({ failure: String(failure) });
  }
}
