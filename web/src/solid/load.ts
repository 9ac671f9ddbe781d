import { signal } from '@preact/signals';
import { model } from '../core';
import type { Solid } from './Solid';

const view = signal<typeof Solid | undefined>(undefined);
let loading: Promise<unknown> | undefined;

/** Whether 3D has failed on this visit, so that the drawing stands in for it. */
export const solidFailed = signal(false);

function load(): Promise<unknown> {
  return (loading ??= Promise.all([import('./Solid'), model.load()]).then(
    ([{ Solid }]) => (view.value = Solid),
  ));
}

/** The 3D view, once it has loaded. three.js is fetched on the first call. */
export function solidView(): typeof Solid | undefined {
  load().catch(() => (solidFailed.value = true));
  return solidFailed.value ? undefined : view.value;
}

/** Long enough for the first move to be on screen. Safari has no `requestIdleCallback`. */
const SETTLED_MS = 1000;

/** Fetches the 3D view before it is asked for. Returns a function that calls that off. */
export function loadSolidWhenIdle(): () => void {
  // Nobody is waiting, so a failure is not reported, and asking for 3D tries again.
  const fetchQuietly = () => void load().catch(() => (loading = undefined));
  const timer = setTimeout(
    () => ('requestIdleCallback' in window ? requestIdleCallback(fetchQuietly) : fetchQuietly()),
    SETTLED_MS,
  );
  return () => clearTimeout(timer);
}
