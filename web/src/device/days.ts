/** Days are the device's own, written as 2026-12-25. Sums on them are done in UTC, where every day is as long. */
import { useEffect, useState } from "preact/hooks";
import { language } from "./preferences";
import { puzzleOf, puzzles } from "./progress";

const DAY_MS = 86_400_000;
const LOOK_MS = 5000;

function written(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function today(): string {
  const now = new Date();
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function daysBefore(day: string, count: number): string {
  return written(Date.parse(day) - count * DAY_MS);
}

/** From 1, on Monday, to 7. */
export function weekday(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

export function dayText(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language.value, { ...options, timeZone: "UTC" }).format(new Date(day));
}

/** It looks at the clock rather than wait for midnight, since a phone sleeps and travels. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = () => setDay(today());
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}

/** Days running, each solved by its own date. Today's may be still to do, and tomorrow's done further east. */
export function streak(day: string): number {
  const counts = (other: string) => puzzleOf(other).solved && puzzleOf(other).timely;
  const last = [-2, -1, 0, 1].map((count) => daysBefore(day, count)).find(counts);
  let length = 0;
  while (last && counts(daysBefore(last, length))) length++;
  return length;
}

export function solvedCount(): number {
  return Object.values(puzzles.value).filter(({ solved }) => solved).length;
}
