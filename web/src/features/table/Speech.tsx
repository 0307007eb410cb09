import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../../client/chatter";
import { shortened, t } from "../../words";
import { saidText } from "../../words/night";
import "./speech.css";

const MARGIN_PX = 6;
const LETTERS_OF_A_NAME = 18;

/** Words at a seat. Screen readers get them from the talk's own log. */
export function Speech({ line }: { line: Line }) {
  const bubble = useRef<HTMLSpanElement>(null);
  // It is wider than its seat, which may be at the screen's edge.
  useLayoutEffect(() => {
    if (!bubble.current) return;
    const { left, right } = bubble.current.getBoundingClientRect();
    const room = document.documentElement.clientWidth - MARGIN_PX;
    const nudge = Math.max(MARGIN_PX - left, 0) - Math.max(right - room, 0);
    bubble.current.style.setProperty("--nudge", `${nudge}px`);
  }, []);
  return (
    <span ref={bubble} class="speech" style={{ "--order": line.key }} aria-hidden="true">
      {line.toName && <small>{t("talk.aimed", { name: shortened(line.toName, LETTERS_OF_A_NAME) })}</small>}
      <bdi>{saidText(line)}</bdi>
    </span>
  );
}
