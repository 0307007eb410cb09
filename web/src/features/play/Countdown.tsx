import { useEffect, useState } from "preact/hooks";
import { sound } from "../../device/feedback";
import type { Countdown as Clock } from "../../types";
import { useSecondsUntil } from "../../ui/hooks";
import { t } from "../../words";

const TICKING_SECONDS = 5;

interface CountdownProps {
  clock: Clock;
  deadline: number;
  /** Whether it is this player's own time that is running out. */
  urgent?: boolean;
}

/** The time left in a window or a turn, as a burning fuse and a number. */
export function Countdown({ clock, deadline, urgent }: CountdownProps) {
  // It stands still for one who has skipped ahead of the others.
  const seconds = Math.min(useSecondsUntil(deadline), Math.ceil(clock.seconds));
  useEffect(() => {
    if (urgent && seconds <= TICKING_SECONDS) sound("tick");
  }, [urgent, seconds]);
  const [left] = useState(() => deadline - performance.now());
  const burn = { animationDuration: `${clock.seconds}s`, animationDelay: `${left - clock.seconds * 1000}ms` };
  return (
    <span class={`countdown ${clock.kind}`} role="timer" aria-label={t("window.seconds", { count: seconds })}>
      <i style={burn} />
      <b>{seconds}</b>
    </span>
  );
}
