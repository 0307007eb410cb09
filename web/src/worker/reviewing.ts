/** A review takes seconds, so it gets a worker of its own, which ends with it and frees its memory. */

import { startPython } from "./python";

export interface ReviewOrder {
  kind: "review";
  runtime: string;
  touchPoints: number;
  record: string;
}

type Report = { share: number } | { outcome: string } | { failure: string };
type Progress = (share: number) => void;

interface Thinking {
  review_outcome(record: string, progress: Progress): string;
}

export function reviewElsewhere(order: Omit<ReviewOrder, "kind">, progress: Progress): Promise<string> {
  const worker = new Worker(self.location.href, { type: "module" });
  worker.postMessage({ kind: "review", ...order } satisfies ReviewOrder);
  return new Promise<string>((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("share" in data) progress(data.share);
      else if ("outcome" in data) resolve(data.outcome);
      else reject(new Error(data.failure));
    };
  }).finally(() => worker.terminate());
}

export async function reviewHere({ runtime, touchPoints, record }: ReviewOrder): Promise<void> {
  const report = (news: Report) => self.postMessage(news);
  try {
    const python = await startPython(runtime, touchPoints, () => {});
    const thinking = python.pyimport<Thinking>("gatitos.hosts.browser.thinking");
    report({ outcome: thinking.review_outcome(record, (share) => report({ share })) });
  } catch (failure) {
    report({ failure: String(failure) });
  }
}
