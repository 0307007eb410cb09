import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { buzz, heartbeat, prefersStillness, sound } from "../../device/feedback";
import type { Beat } from "../../stage/beats";
import type { View } from "../../types";
import { type Cue, cueFor, dealCue, type Trip } from "./choreography";
import { Flight } from "./Flight";

/** More new events than this are a jump, after a reconnection or in a replay, and are not acted out. */
const LONGEST_STEP = 8;

/** Gives each event its sound and its flying cards, as the stage tells it. */
export function Motion({ view, beat, still }: { view: View; beat?: Beat; still?: boolean }) {
  const [flights, setFlights] = useState<{ trip: Trip; order: number; key: number }[]>([]);
  const counts = useRef({ told: view.events.length, flights: 0 }).current;

  function perform({ trips = [], sound: name, shakes }: Cue) {
    if (name) sound(name);
    if (shakes) buzz(shakes);
    if (still || prefersStillness() || document.hidden || trips.length === 0) return;
    const started = trips.map((trip, order) => ({ trip, order, key: counts.flights++ }));
    setFlights((flying) => [...flying, ...started]);
  }

  useLayoutEffect(() => {
    const first = counts.told;
    counts.told = view.events.length;
    if (counts.told - first > LONGEST_STEP) return;
    view.events
      .slice(first)
      .map((event, index) => cueFor(event, view.seat, view.events[first + index - 1]))
      .forEach(perform);
  }, [view.events.length]);

  const draw = beat?.kind === "draw" ? beat : undefined;
  useLayoutEffect(() => draw && heartbeat(draw.ms, draw.suspense ?? 0), [draw?.told]);

  useEffect(() => {
    if (view.events.length === 1) perform(dealCue(view.hand_sizes.length));
  }, []);

  return (
    <div aria-hidden="true">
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
