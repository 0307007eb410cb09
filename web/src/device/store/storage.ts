/** Where the store lies: in localStorage, or in the tab's history if that refuses. */
import { signal } from "@preact/signals";
import { site } from "../../site";

export interface Stored<T> {
  value: T;
  /** Takes in what another tab wrote while this one wasn't told. */
  refresh(): void;
}

/** What storage refused. The tab's history keeps it through a reload. */
const unsaved: Record<string, unknown> = history.state?.unsaved ?? {};

/** Whether storage is full or blocked, so that something will be lost with this tab. */
export const forgetful = signal(Object.keys(unsaved).length > 0);

function keepInTab(): void {
  try {
    history.replaceState({ unsaved }, "");
  } catch {
    // Safari limits how often: the next change carries this one too.
  }
}

addEventListener("popstate", () => forgetful.value && keepInTab());

/** Several sites may share one host, and each has games of its own. */
function keyOf(name: string): string {
  return `gatitos${site?.scope ?? ""}.${name}`;
}

export function read<T>(name: string): T | null {
  const key = keyOf(name);
  try {
    return (unsaved[key] as T) ?? JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function write(name: string, value: unknown, { warns = true } = {}): void {
  const key = keyOf(name);
  try {
    localStorage.setItem(key, JSON.stringify(value));
    if (!(key in unsaved)) return;
    delete unsaved[key];
  } catch {
    if (!warns) return;
    unsaved[key] = value;
  }
  forgetful.value = Object.keys(unsaved).length > 0;
  keepInTab();
}

/** A signal that outlives the page and is shared by its tabs. */
export function stored<T>(name: string, initial: T): Stored<T> {
  const current = signal(read<T>(name) ?? initial);
  function refresh() {
    current.value = read<T>(name) ?? initial;
  }
  addEventListener("storage", (event) => event.key === keyOf(name) && refresh());
  addEventListener("pageshow", (event) => event.persisted && refresh());
  return {
    get value() {
      return current.value;
    },
    set value(next: T) {
      write(name, next);
      current.value = next;
    },
    refresh,
  };
}
