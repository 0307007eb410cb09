import { signal } from "@preact/signals";

export const toastText = signal("");
let timer = 0;

export function toast(text: string): void {
  toastText.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(
    () => {
      toastText.value = "";
    },
    2500 + text.length * 40,
  );
}
