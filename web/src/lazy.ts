import { signal } from "@preact/signals";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/** Gives a module if it has come, and else starts to fetch it. A component that asked is redrawn when it comes. */
export type Lazy<Module> = () => Module | undefined;

export function lazy<Module>(fetchModule: () => Promise<Module>): Lazy<Module> {
  const loaded = signal<Module | undefined>(undefined);
  let asked = false;

  async function load(failures = 0, address?: string) {
    try {
      loaded.value = await (address
        ? import(/* @vite-ignore */ `${address}?try=${failures}`)
        : fetchModule());
    } catch (failure) {
      // Chromium never asks twice for an address that failed, but its error says which one did.
      const failed = address ?? String(failure).match(/module: (http[^\s?]+)/)?.[1];
      setTimeout(() => load(failures + 1, failed), Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS));
    }
  }

  return () => {
    if (!asked) {
      asked = true;
      void load();
    }
    return loaded.value;
  };
}
