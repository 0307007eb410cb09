import { signal } from "@preact/signals";

interface Stored<T> {
  value: T;
}

function read<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** A signal that outlives the page and is shared by its tabs. Where storage is refused, it is a plain signal. */
export function stored<T>(name: string, initial: T): Stored<T> {
  const key = `gatitos.${name}`;
  const current = signal(read<T>(key) ?? initial);
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = read<T>(key) ?? initial;
  });
  return {
    get value() {
      return current.value;
    },
    set value(next: T) {
      current.value = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // Storage is full or forbidden: the value lasts as long as the page.
      }
    },
  };
}
