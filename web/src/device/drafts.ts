/** Text that has been typed and not yet sent. It outlives its field and a reload, and goes with the tab. */
import { signal } from "@preact/signals";

const KEY = "gatitos.typed";

function read(): Record<string, string> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

const drafts = signal(read());

export function draftOf(name: string): string | undefined {
  return drafts.value[name];
}

/** Without a text, forgets it. */
export function keepDraft(name: string, text?: string): void {
  const { [name]: _, ...others } = drafts.value;
  drafts.value = text === undefined ? others : { ...others, [name]: text };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts.value));
  } catch {
    // With storage full or blocked, it lasts as long as the page.
  }
}
