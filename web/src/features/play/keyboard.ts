import { useEffect } from "preact/hooks";

const MAIN_ACTIONS = [
  ...["pass", "wait", "draw", "insert", "alter", "yes", "uncover", "nobody", "hide"],
  ...["skip", "resume", "return", "queue", "rematch", "find-players", "play-bots"],
];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

// Until the player has touched anything, there is no focus to keep and a ring would only puzzle.
let engaged = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => {
    engaged = true;
  });
}

function find(selector: string): HTMLElement | null {
  return document.querySelector(`.dock ${selector}`);
}

/** When the focused control leaves the dock, the focus goes to the next thing to do, not to the top. */
function rescueFocus(): void {
  // With nothing to do, it rests on the caption, from where it moves on by itself.
  const rest = find(".caption p");
  const focus = document.activeElement;
  if (!engaged || (focus !== document.body && focus !== rest)) return;
  const main = MAIN_ACTIONS.map((action) => `[data-action=${action}]`).join();
  const choice = ".tray :is(.option, .lit button, .card-grid:not([data-anchor]) button)";
  (find(`:is(${main})`) ?? find(choice) ?? rest)?.focus({ preventScroll: true });
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || !target.closest(".dock")) return;
  if (target.closest("dialog, input")) return;
  if (event.key === "Escape") find("[data-action=cancel]")?.click();
  if (event.key.toLowerCase() === "n") find("[data-action=nope]")?.click();
  const step = STEPS[event.key];
  if (!step) return;
  const buttons = [...document.querySelectorAll<HTMLElement>(".dock :is(.tray, .actions) button")];
  buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
}

/** The arrows move through the dock, N says Nope and Escape goes back. */
export function useKeyboard(): void {
  useEffect(() => {
    const observer = new MutationObserver(rescueFocus);
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener("keydown", onKey);
    rescueFocus();
    return () => {
      observer.disconnect();
      removeEventListener("keydown", onKey);
    };
  }, []);
}
