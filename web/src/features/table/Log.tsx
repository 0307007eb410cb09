import { useMemo, useRef } from "preact/hooks";
import type { CardId, GameEvent, View } from "../../types";
import { Button } from "../../ui/Button";
import { CardIcon } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { spoken, t } from "../../words";
import { eventText, isNews } from "../../words/events";

interface LogProps {
  view: View;
  names: string[];
}

function pictured(event: GameEvent): CardId | null | undefined {
  if (event.type === "nope") return event.type;
  if (event.type === "defuse") return event.card ?? event.type;
  if (event.type === "play") return event.cards[0];
  return "card" in event ? event.card : undefined;
}

/** Everything that the viewer has seen happen, newest first. */
export function Log({ view, names }: LogProps) {
  const lines = view.events
    .map((event, index) => ({ event, index }))
    .filter(({ event }) => isNews(event) || event.type === "turn");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol class="log" aria-label={t("log.newest_first")} tabIndex={0}>
      {lines.reverse().map(({ event, index }) => (
        <Line key={index} event={event} names={names} viewer={view.seat} />
      ))}
    </ol>
  );
}

/** For a screen with no room for the log at its side. */
export function LogButton({ onClick }: { onClick: () => void }) {
  return <Button icon="log" tone="quiet" class="log-button" label={t("log.title")} onClick={onClick} />;
}

export function LogDialog({ onClose, ...log }: LogProps & { onClose: () => void }) {
  return (
    <Dialog title={t("log.title")} onClose={onClose}>
      <Log {...log} />
    </Dialog>
  );
}

function Line({ event, names, viewer }: { event: GameEvent; names: string[]; viewer: number | null }) {
  // Preact skips an element that it has seen, so a move costs the same late in a game as early.
  return useMemo(() => {
    const card = pictured(event);
    return (
      <li class={`log-${event.type}`}>
        {card && <CardIcon card={card} />}
        <span>{eventText(event, names, viewer)}</span>
      </li>
    );
  }, [event, viewer, spoken.value]);
}

const MOST_ANNOUNCED = 6;

/** Reads each new event out to a screen reader. */
export function Announcer({ view, names }: LogProps) {
  const first = useRef(view.events.length).current;
  const from = Math.max(first > view.events.length ? 0 : first, view.events.length - MOST_ANNOUNCED);
  return (
    <div class="unseen" role="log" aria-live="polite">
      {view.events.slice(from).map((event, index) => (
        <p key={from + index}>{eventText(event, names, view.seat)}</p>
      ))}
    </div>
  );
}
