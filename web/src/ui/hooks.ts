import { useEffect, useMemo, useState } from "preact/hooks";

/** False for `ms` after `key` changes, then true. */
export function useSettled(key: unknown, ms: number): boolean {
  const [settled, setSettled] = useKeyedState(key, false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), ms);
    return () => clearTimeout(timer);
  }, [key, ms]);
  return settled;
}

/** State that goes back to `initial` whenever `key` changes. */
export function useKeyedState<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const epoch = useMemo(() => Symbol(), [key]);
  const [state, setState] = useState({ epoch, value: initial });
  return [state.epoch === epoch ? state.value : initial, (value) => setState({ epoch, value })];
}

/** Whole seconds until a moment on the scale of `performance.now()`. */
export function useSecondsUntil(deadline: number): number {
  const [, setTicks] = useState(0);
  const left = Math.max(0, deadline - performance.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
