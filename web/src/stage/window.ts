/** Who is asked about a play, and who gets only a moment. Both follow from what everyone sees. */
import type { View } from "../types";

/** Time to see a play, and to reach for a Nope or for Wait. */
export const GLANCE_MS = 1500;

/** Whom the latest card hits: the play's victim, or the player of the card just Noped. */
export function hitSeat({ pending, victim, events }: View): number | null {
  if (!pending) return null;
  return pending.nopes === 0 ? victim : (events.at(-2)?.seat ?? pending.seat);
}

/** Whether the viewer must answer. In an untimed window everyone must, since nothing else would close it. */
export function isAsked(view: View, nopeSeconds: number | null): boolean {
  return nopeSeconds === null || (view.seat !== null && hitSeat(view) === view.seat);
}
