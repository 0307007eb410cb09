import { useEffect, useMemo, useState } from "preact/hooks";
import { kept } from "../device/store";

/** False for `ms` after `key` changes, then true. */
export function useSettled(key: unknown, ms: number): boolean {
  const [settled, setSettled] = useKeyedState(key, false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), ms);
    return () => clearTimeout(timer);
  }, [key]);
  return settled || ms === 0;
}

/** State that goes back to `initial` whenever `key` changes. */
export function useKeyedState<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const epoch = useMemo(() => Symbol(), [key]);
  const [state, setState] = useState({ epoch, value: initial });
  return [state.epoch === epoch ? state.value : initial, (value) => setState({ epoch, value })];
}

const drafts = kept.draft;

/** A half-made choice, which a reload keeps. Only the latest is kept, so `key` must name its moment. */
export function useDraft<T>(key: string, initial: T): [T, (value: T) => void] {
  function change(value: T) {
    drafts.value = { [key]: value };
  }
  return [(drafts.value[key] as T) ?? initial, change];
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
