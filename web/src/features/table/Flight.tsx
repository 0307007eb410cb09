import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../../ui/Card";
import type { Trip } from "./choreography";

const FLIGHT_MS = 480;
const STAGGER_MS = 70;
const CARD_WIDTH = 100;

/**
 * Where an anchor is. The viewer's seat is their hand, and the card's own stack there if it has one.
 * Another's is their fan of cards, where they have one.
 */
function locate(anchor: string, trip: Trip, viewer: number | null): Element | null {
  const find = (selector: string) => document.querySelector(selector);
  const own =
    anchor === `seat-${viewer}` && (find(`[data-anchor=hand] [data-card=${trip.card}]`) ?? find(".tray"));
  return own || find(`[data-anchor=${anchor}] .seat-fan`) || find(`[data-anchor=${anchor}]`);
}

function pose(element: Element, turn = 0, shift = 0): string {
  const { left, top, width, height } = element.getBoundingClientRect();
  const size = Math.min(width, height / (element.matches(".tray") ? 2.4 : 1.4));
  const x = left + width / 2 + shift * size;
  return `translate(${x}px, ${top + height / 2}px) rotate(${turn}deg) scale(${size / CARD_WIDTH})`;
}

interface FlightProps {
  trip: Trip;
  order: number;
  viewer: number | null;
  onLand: () => void;
}

/** A card on its way. Nothing waits for it. */
export function Flight({ trip, order, viewer, onLand }: FlightProps) {
  const card = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const from = locate(trip.from, trip, viewer);
    const to = locate(trip.to, trip, viewer);
    if (!from || !to || !card.current) return onLand();
    const side = order % 2 ? 1 : -1;
    const halfway = from === to ? [{ transform: pose(from, side * 16, side * 0.6) }] : [];
    const delay = order * STAGGER_MS;
    const path = [{ transform: pose(from, -8) }, ...halfway, { transform: pose(to) }];
    const flight = card.current.animate(
      path.map((step) => ({ ...step, opacity: 1 })),
      { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.3, .1, .2, 1)" },
    );
    flight.onfinish = onLand;
    if (to.matches("[data-card]:not(.stacked)")) to.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
  }, []);

  return (
    <span ref={card} class="flight">
      <Card card={trip.card} />
    </span>
  );
}
