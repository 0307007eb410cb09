import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const message = signal("");
let timer = 0;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      message.value = "";
    },
    2500 + text.length * 40,
  );
}

export function Toast() {
  const box = useRef<HTMLParagraphElement>(null);
  const text = message.value;
  // As a popover it shows above an open dialog.
  useEffect(() => {
    if (text) box.current?.showPopover?.();
  }, [text]);
  return (
    <div role="alert">
      {text && (
        <p key={text} ref={box} class="toast" popover="manual">
          {text}
        </p>
      )}
    </div>
  );
}
