import { signal } from '@preact/signals';
import { model } from '../core';
import { solidFailed } from './failure';

/** Something that needs three.js and the model, which are fetched when it is first asked for. */
function onDemand<T>(fetch: () => Promise<T>) {
  const loaded = signal<T | undefined>(undefined);
  let loading: Promise<unknown> | undefined;
  const load = () =>
    (loading ??= Promise.all([fetch(), model.load()]).then(([views]) => (loaded.value = views)));
  return {
    get: (): T | undefined => {
      load().catch(() => (solidFailed.value = true));
      return solidFailed.value ? undefined : loaded.value;
    },
    /** Nobody is waiting, so a failure is not reported, and asking for it tries again. */
    loadQuietly: (): void => void load().catch(() => (loading = undefined)),
  };
}

export const { get: solidView } = onDemand(() => import('./Solid'));
export const { get: draggedView } = onDemand(() => import('./Dragged'));
export const { get: stagedView, loadQuietly: loadStagedQuietly } = onDemand(async () =>
  (await import('./Staged')).loadStaged(),
);
