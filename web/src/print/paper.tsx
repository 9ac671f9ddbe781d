// What every sheet is made with.

import { full, reasonOf, t, type Task } from '../core';
import { asLink, badLink, type Params } from '../shell/link';
import { printPage } from '../ui/files';
import { useOnMount } from '../ui/hooks';

/** What the core makes, or its words for why it will not. */
export function attempt<T extends object>(make: () => T): T | string {
  try {
    return make();
  } catch (error) {
    return reasonOf(error);
  }
}

export const NO_TASK = { from: '', to: '', n: '', paired: '' };

/** The task that a sheet's fields name. Only a link can have spoilt them, so that is reported. */
export function useTask(fields: Params): Task {
  const read = () => attempt(() => full().taskFromLink(asLink(fields).filter(([, text]) => text)));
  useOnMount(() => {
    if (typeof read() === 'string') badLink(() => read() as string);
  });
  const task = read();
  return typeof task === 'string' ? full().taskFromLink([]) : task;
}

export function PrintButton({ ready }: { ready: boolean }) {
  return (
    <button class="primary" disabled={!ready} onClick={printPage}>
      {t('print-now')}
    </button>
  );
}
