import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Scene } from "../../art";
import { buzz, prefersStillness, sound } from "../../device/feedback";
import type { View } from "../../types";
import { Card } from "../../ui/Card";
import { t } from "../../words";
import { type Cue, cueFor, dealCue, type Moment, type Trip } from "./choreography";
import { Flight } from "./Flight";

/** More new events than this are a jump, after a reconnection or in a replay, and are not acted out. */
const LONGEST_STEP = 8;

/** Acts out each new event over the board. It takes no input and holds nothing up. */
export function Motion({ view, names, still }: { view: View; names: string[]; still?: boolean }) {
  const [flights, setFlights] = useState<{ trip: Trip; order: number; key: number }[]>([]);
  const [moment, setMoment] = useState<Moment | null>(null);
  const stage = useRef({
    shown: view.events.length,
    flights: 0,
    busyUntil: 0,
    timers: [] as number[],
  }).current;

  function perform({ trips = [], moment: next, sound: name }: Cue) {
    if (name) sound(name);
    if (name === "turn") buzz([60]);
    if (next?.seat === view.seat) buzz([120, 60, 200]);
    if (still) return;
    if (next) setMoment(next);
    if (prefersStillness() || document.hidden) return;
    const started = trips.map((trip, order) => ({ trip, order, key: stage.flights++ }));
    setFlights((flying) => [...flying, ...started]);
  }

  function clearStage() {
    for (const timer of stage.timers.splice(0)) clearTimeout(timer);
    stage.busyUntil = 0;
    setMoment(null);
  }

  function enqueue(cue: Cue) {
    const wait = Math.max(0, stage.busyUntil - performance.now());
    // Only the big moments queue up, with the fanfare after them; cards move when they move.
    const queues = cue.moment || cue.sound === "win";
    if (queues && wait > 0) stage.timers.push(window.setTimeout(() => perform(cue), wait));
    else perform(cue);
    if (!cue.moment || still) return;
    const { moment: queued } = cue;
    stage.busyUntil = performance.now() + wait + queued.ms;
    const end = () => setMoment((current) => (current === queued ? null : current));
    stage.timers.push(window.setTimeout(end, wait + queued.ms));
  }

  useLayoutEffect(() => {
    const step = view.events.length - stage.shown;
    const first = stage.shown;
    stage.shown = view.events.length;
    if (step < 0 || step > LONGEST_STEP) return clearStage();
    // A new play, or a new kitten, matters more than what is still on stage.
    const cues = view.events
      .slice(first)
      .map((event, index) => cueFor(event, view.seat, view.events[first + index - 1]));
    if (cues.some((cue) => cue.sound === "play" || cue.sound === "kitten")) clearStage();
    cues.forEach(enqueue);
  }, [view.events.length]);

  useEffect(() => {
    if (view.events.length === 1) perform(dealCue(names.length));
    return clearStage;
  }, []);

  return (
    <div class="stage" aria-hidden="true">
      {moment && <BigMoment key={moment.kind} moment={moment} name={names[moment.seat]} viewer={view.seat} />}
      {flights.map(({ key, ...flight }) => (
        <Flight
          key={key}
          {...flight}
          viewer={view.seat}
          onLand={() => setFlights((flying) => flying.filter((other) => other.key !== key))}
        />
      ))}
    </div>
  );
}

function BigMoment({ moment, name, viewer }: { moment: Moment; name: string; viewer: number | null }) {
  const { kind, seat, card } = moment;
  const showsCard = kind === "kitten" || kind === "exposed";
  return (
    <div class={`moment ${showsCard ? "kitten" : kind}`}>
      <span class="moment-art">
        {showsCard ? (
          <Card card={card} />
        ) : (
          <Scene id={kind === "barked" || kind === "bitten" ? "bark" : kind} />
        )}
      </span>
      <p>{t(`moment.${kind}${seat === viewer ? ".you" : ""}`, { name })}</p>
    </div>
  );
}
