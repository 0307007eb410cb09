/** The static site's worker: it starts Python, and passes the page's messages to `gatitos.hosts.browser`. */

import { DeviceStorage, databaseOf } from "../device/store/database";
import { help, type Order, reviewElsewhere, Thinker } from "./helpers";
import type { FromWorker, ToWorker } from "./messages";
import { startPython } from "./python";

type Start = Extract<ToWorker, { kind: "start" }>;
type Call = Exclude<ToWorker, Start>;

interface Tab {
  open(): Promise<void>;
  receive(message: string, body?: Uint8Array): void;
  store: { hear(text: string): void };
}

const waiting: Call[] = [];
let tab: Tab | undefined;

function post(message: FromWorker): void {
  self.postMessage(message);
}

function fail(failure: unknown): void {
  post({ kind: "failed", cause: String(failure) });
}

function pass(call: Call): void {
  if (!tab) {
    waiting.push(call);
  } else if (call.kind === "request") {
    const { body = "", ...rest } = call;
    const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(body);
    tab.receive(JSON.stringify(rest), bytes);
  } else {
    tab.receive(JSON.stringify(call));
  }
}

async function start({ runtime, scope, touchPoints }: Start): Promise<void> {
  let percent = 0;
  const python = await startPython(runtime, touchPoints, (share) => {
    if (share * 100 < percent + 1) return;
    percent = share * 100;
    post({ kind: "progress", share });
  });
  const storage = new DeviceStorage(databaseOf(scope), (problem) => post({ kind: "storage", problem }));
  const thinker = new Thinker({ runtime, touchPoints });
  const opened = python.pyimport<{ Tab(browser: object): Tab }>("gatitos.hosts.browser.tab").Tab({
    storage,
    site: new URL(scope, runtime).href,
    post: (message: string) => post(JSON.parse(message)),
    review: (record: string, progress: (share: number) => void) =>
      reviewElsewhere({ runtime, touchPoints }, record, progress),
    wake_thinker: () => thinker.wake(),
    think: (task: string) => thinker.think(task),
  });
  await opened.open();
  const { store } = opened;
  storage.listen((text) => store.hear(text));
  tab = opened;
  post({ kind: "progress", share: 1 });
  post({ kind: "ready" });
  waiting.splice(0).forEach(pass);
}

self.onmessage = ({ data }: MessageEvent<ToWorker | Order>) => {
  if (data.kind === "start") start(data).catch(fail);
  else if (data.kind === "help") help(data);
  else pass(data);
};
