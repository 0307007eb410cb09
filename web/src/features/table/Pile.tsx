import { useRef } from "preact/hooks";
import { factsOf, isKitten } from "../../cards";
import type { Beat } from "../../stage/beats";
import type { Player, View } from "../../types";
import { classes } from "../../ui/Button";
import { Card } from "../../ui/Card";
import type { Guard } from "../../ui/question";
import { t } from "../../words";

/** A shorter pull is a tap, and one between the two is put back. */
const SLIP_PX = 10;
const PULL_PX = 36;

/** How the viewer draws, while they may. */
export interface Drawing {
  onDraw: () => void;
  guard: Guard;
}

interface PileProps {
  view: View;
  players: Player[];
  beat?: Beat;
  drawing?: Drawing;
}

/** The rival who hid a kitten within the last round, if no kitten and no shuffle has come since. */
function recentHider({ events, alive, seat }: View): number | undefined {
  let draws = 0;
  for (const event of events.toReversed()) {
    if (event.type === "insert") return event.seat === seat ? undefined : event.seat;
    if (event.type === "shuffle") return undefined;
    if (event.type === "draw" && (isKitten(event.card) || ++draws >= alive.length)) return undefined;
  }
}

export function Pile({ view, players, beat, drawing }: PileProps) {
  const top = 0 in view.known && factsOf(view.known[0]).face_up ? view.known[0] : null;
  const lifted = beat?.kind === "draw" ? beat : undefined;
  const hider = recentHider(view);
  return (
    <div class="pile">
      <span class={classes("slot", view.deck_size > 1 && "thick", drawing && "drawable")} data-anchor="pile">
        {view.deck_size > 1 && <Card card={lifted?.fromBelow ? top : null} />}
        {view.deck_size > 0 && (
          <span
            key={lifted?.told}
            class={classes("top-card", lifted && "lifted", lifted?.fromBelow && "from-below")}
            style={lifted && { "--beat": `${lifted.ms}ms`, "--suspense": lifted.suspense }}
          >
            <Card card={lifted?.fromBelow ? null : top} />
          </span>
        )}
        {drawing && <Handle {...drawing} label={t("table.pull", { count: view.deck_size })} />}
        {hider !== undefined && !lifted && (
          <span class="hidden-by">{t("table.hidden_by", { name: players[hider].name })}</span>
        )}
      </span>
      <span class="pile-label">{t("table.left", { count: view.deck_size })}</span>
    </div>
  );
}

/** Lies over the top card, which follows the finger. */
function Handle({ onDraw, guard, label }: Drawing & { label: string }) {
  const pull = useRef<{ x: number; y: number; furthest: number } | null>(null);

  function follow(handle: HTMLElement, x: number, y: number) {
    const card = handle.previousElementSibling as HTMLElement;
    card.style.translate = x || y ? `${x}px ${y}px` : "";
  }

  function move(handle: HTMLElement, { clientX, clientY }: PointerEvent): number {
    if (!pull.current) return 0;
    const [x, y] = [clientX - pull.current.x, clientY - pull.current.y];
    pull.current.furthest = Math.max(pull.current.furthest, Math.hypot(x, y));
    follow(handle, x, y);
    return Math.hypot(x, y);
  }

  function letGo(handle: HTMLElement, event?: PointerEvent) {
    const isOut = event && move(handle, event) >= PULL_PX;
    const isTap = event && pull.current && pull.current.furthest < SLIP_PX;
    pull.current = null;
    follow(handle, 0, 0);
    if (isOut || isTap) handle.click(); // by way of the guard
  }

  return (
    <button
      type="button"
      class="pile-handle"
      data-action="pile"
      aria-label={label}
      {...guard}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pull.current = { x: event.clientX, y: event.clientY, furthest: 0 };
      }}
      onPointerMove={(event) => move(event.currentTarget, event)}
      onPointerUp={(event) => letGo(event.currentTarget, event)}
      onPointerCancel={(event) => letGo(event.currentTarget)}
      onClick={(event) => event.detail === 0 && onDraw()}
    />
  );
}
