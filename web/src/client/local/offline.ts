/** The site's copy on this device, which public/sw.js keeps. */
import { signal } from "@preact/signals";

/** Null until it is known, and always on a server's page. */
export const offlineCopy = signal<"kept" | "refused" | null>(null);
/** A newer version, whole and waiting. It takes over when asked, or once every tab is closed. */
export const newVersion = signal<ServiceWorker | null>(null);

export function isKept(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false; // plain HTTP, or blocked storage
  }
}

function ask(worker: ServiceWorker, question: string): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (answer) => resolve(answer.data);
  });
}

let registration: ServiceWorkerRegistration | undefined;

/** Has the copy filled again if any of it is gone. A version that waits is the one that opens next time. */
export async function checkCopy(): Promise<void> {
  if (registration?.active?.state !== "activated") return;
  const newest = () => registration?.waiting ?? registration?.active;
  const worker = newest() as ServiceWorker;
  const isWhole = await ask(worker, "fill");
  if (worker === newest()) offlineCopy.value = isWhole ? "kept" : "refused";
}

let hasAskedToPersist = false;

/** Else a browser that is short of room may drop the games. Firefox puts the question to its user. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export async function keepForOffline(): Promise<void> {
  try {
    const found = await navigator.serviceWorker.register("sw.js");
    registration = found;
    const look = () => {
      const { installing, waiting, active } = found;
      for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", look);
      newVersion.value = active && waiting;
      if (installing || waiting || active) checkCopy();
      else offlineCopy.value = "refused";
    };
    found.addEventListener("updatefound", look);
    look();
    // With no network there is no news, which is no failure.
    if (found.active) found.update().catch(() => {});
  } catch {
    if (isKept()) registration = await navigator.serviceWorker.ready;
    else offlineCopy.value = "refused";
    checkCopy();
  }
}

/** Reloads into `version`. False if another tab is open, whose game it would swap under. */
export function switchTo(version: ServiceWorker): Promise<boolean> {
  version.addEventListener("statechange", () => version.state === "activated" && location.reload());
  return ask(version, "take over");
}
