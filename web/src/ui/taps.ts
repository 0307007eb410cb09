/**
 * Presses, of a finger or a key. A held key presses once, and a control that a press brings under the finger or
 * the focus takes none for a moment, so that a double press counts once.
 */

export const DOUBLE_TAP_MS = 400;
/** How long after a press its effects may take to show. */
const WATCH_MS = 1200;
const CONTROLS = "button, a, label, summary";

interface Press {
  at: number;
  /** The control that the same press would reach now. */
  aim: () => HTMLElement | null;
  control: HTMLElement | null;
  action?: string;
}

let last: Press | null = null;
let frame = 0;
let downAt: number | null = null;
let keyDownAt = 0;
const run = { began: -Infinity, latest: -Infinity };
const changes = new MutationObserver(look);
const settleTimers = new WeakMap<HTMLElement, number>();

/** When the finger or the key that is making this click went down. A screen reader's click has no such time. */
export function pressBegan(): number {
  return downAt ?? performance.now();
}

/** When the latest run of presses began: each of them came too soon after the last to be a new thought. */
export function runBegan(): number {
  return run.began;
}

function notePress(): number {
  const now = performance.now();
  if (now - run.latest >= DOUBLE_TAP_MS) run.began = now;
  run.latest = now;
  return now;
}

export function refuse(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function controlOf(element: Element | null): HTMLElement | null {
  return element?.closest<HTMLElement>(CONTROLS) ?? null;
}

function settle(control: HTMLElement): void {
  clearTimeout(settleTimers.get(control));
  control.toggleAttribute("data-settling", true);
  const timer = window.setTimeout(() => control.toggleAttribute("data-settling", false), DOUBLE_TAP_MS);
  settleTimers.set(control, timer);
}

function look(): void {
  cancelAnimationFrame(frame);
  if (!last || performance.now() > last.at + WATCH_MS) {
    changes.disconnect();
    return;
  }
  // Only a dialog or a page slides under a finger, and a look at every frame costs a game its own.
  if (document.querySelector("dialog[open]") || !document.querySelector(".table"))
    frame = requestAnimationFrame(look);
  const control = last.aim();
  // Preact may reuse one button for another job.
  if (!control || (control === last.control && control.dataset.action === last.action)) return;
  last = { ...last, control, action: control.dataset.action };
  settle(control);
}

function isUnder({ clientX: x, clientY: y }: MouseEvent, control: HTMLElement): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

function onClick(event: MouseEvent): void {
  const byKey = event.detail === 0;
  const focused = () => controlOf(document.activeElement);
  // A form's Enter, a label and a shortcut all click something other than what was pressed.
  if (byKey && (!event.isTrusted || event.target !== focused())) return;
  const dialog = (event.target as Element).closest("dialog");
  const early = [...document.querySelectorAll<HTMLElement>("[data-settling]")].find((control) =>
    byKey ? control === focused() : isUnder(event, control) && control.closest("dialog") === dialog,
  );
  if (early) {
    refuse(event);
    // Only the run that brought the control here keeps it waiting. A later one is meant for it.
    if (!last || run.began <= last.at) settle(early);
    return;
  }
  const aim = byKey ? focused : () => controlOf(document.elementFromPoint(event.clientX, event.clientY));
  const control = aim();
  last = { at: performance.now(), aim, control, action: control?.dataset.action };
  changes.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-action", "open"],
  });
  look();
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat) keyDownAt = notePress();
  else if (event.key === "Enter") refuse(event);
  downAt = keyDownAt;
  // Whoever moves the focus themselves knows where it is.
  if (event.key !== "Enter" && event.key !== " ") last = null;
}

function onPointerDown(): void {
  downAt = notePress();
}

/** The click that ends a press must still see when it began, so that is forgotten a task later. */
function release(): void {
  const ended = downAt;
  setTimeout(() => {
    if (downAt === ended) downAt = null;
  });
}

const FIRST = { capture: true };
addEventListener("pointerdown", onPointerDown, FIRST);
addEventListener("keydown", onKeyDown, FIRST);
addEventListener("click", onClick, FIRST);
addEventListener("click", release, FIRST);
addEventListener("keyup", release, FIRST);
addEventListener("pointercancel", release, FIRST);
