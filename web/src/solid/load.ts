import { signal } from '@preact/signals';
import { model } from '../core';
import { solidFailed } from './failure';
import type * as Views from './Solid';

const views = signal<typeof Views | undefined>(undefined);
let loading: Promise<unknown> | undefined;

function load(): Promise<unknown> {
  return (loading ??= Promise.all([import('./Solid'), model.load()]).then(
    ([loaded]) => (views.value = loaded),
  ));
}

/** The 3D views, once they have loaded. three.js is fetched on the first call. */
export function solidViews(): typeof Views | undefined {
  load().catch(() => (solidFailed.value = true));
  return solidFailed.value ? undefined : views.value;
}

/** Nobody is waiting, so a failure is not reported, and asking for 3D tries again. */
export function loadSolidQuietly(): void {
  load().catch(() => (loading = undefined));
}
