import { useEffect, useRef } from "preact/hooks";
import { toastText } from "../toast";

export function Toast() {
  const box = useRef<HTMLParagraphElement>(null);
  const text = toastText.value;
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
