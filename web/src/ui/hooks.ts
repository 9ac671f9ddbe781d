// Ways to say when an effect runs that the linter can check.

import { useCallback, useLayoutEffect, useMemo, useRef, type Inputs } from 'preact/hooks';
import { spoken } from '../core';

/** For an effect to call: it sees the latest values, and their changing does not restart the effect. */
export function useEffectEvent<A extends unknown[], R>(run: (...args: A) => R): (...args: A) => R {
  const latest = useRef(run);
  latest.current = run;
  return useCallback((...args) => latest.current(...args), []);
}

/** A layout effect that runs once. */
export function useOnMount(effect: () => void | (() => void)): void {
  const first = useRef(effect);
  useLayoutEffect(() => first.current(), []);
}

/** Plain data that stays the same object for as long as its contents do. */
export function useStable<T>(value: T): T {
  const text = JSON.stringify(value);
  const kept = useRef({ text, value });
  if (kept.current.text !== text) kept.current = { text, value };
  return kept.current.value;
}

/** `useMemo` for what the core puts into words, which is made again in a new language. */
export function useWorded<T>(make: () => T, inputs: Inputs): T {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The list is checked where it is written.
  return useMemo(make, [...inputs, spoken()]);
}
