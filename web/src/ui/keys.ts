import { useLayoutEffect } from 'preact/hooks';
import { useCovered } from './Dialog';
import { isStrayKey } from './strayTaps';

/** The control that Tab led to. One that was clicked has the focus only by the way. */
let tabbedTo: EventTarget | null = null;
let tabbing = false;
let pointedAt: EventTarget | null = null;
addEventListener(
  'keydown',
  (event) => (tabbing = event.key === 'Tab' || (tabbing && event.key.startsWith('Arrow'))),
  true,
);
addEventListener(
  'pointerdown',
  (event) => {
    pointedAt = event.target;
    tabbing = false;
    tabbedTo = null;
  },
  true,
);
addEventListener('focusin', (event) => (tabbedTo = tabbing ? event.target : null));
// A menu that was clicked would go on taking the keys that scroll, and change its choice by them.
addEventListener('change', ({ target }) => {
  if (target instanceof HTMLSelectElement && target === pointedAt && target !== tabbedTo)
    target.blur();
});

/** A field keeps every key. Any other control keeps those it uses, if it was reached by keyboard. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('textarea, [type=text], [type=number]')) return true;
  if (target !== tabbedTo) return false;
  if (target.matches('select')) return /^[\p{L} ]/u.test(key);
  if (key === ' ') return target.matches('button, summary, [type=checkbox], [type=radio]');
  if (key === 'Enter') return target.matches('button, summary, a');
  return /^(Arrow|Page)/.test(key) && target.matches('[type=range], [type=radio]');
}

/** What page-turner pedals send. A foot may rest on one, so they do not repeat. */
const PEDALS = ['PageDown', 'Enter', 'PageUp'];

export function stepKeys(forward: () => void, back: () => void): Record<string, () => void> {
  return {
    ' ': forward,
    ArrowRight: forward,
    PageDown: forward,
    Enter: forward,
    ArrowLeft: back,
    PageUp: back,
  };
}

interface Options {
  /** For any other key that writes a character. */
  typed?: (key: string) => void;
  /** What the keys do now, where that changes with each press. */
  meaning?: string;
}

/** Keys for the whole screen or dialog, by `KeyboardEvent.key`. */
export function useKeys(
  actions: Record<string, (event: KeyboardEvent) => void>,
  { typed, meaning = 'shortcut' }: Options = {},
): void {
  const isCovered = useCovered();
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
      const action = actions[key] ?? (typed && /^\S$/u.test(key) && (() => typed(key)));
      if (!action || ctrlKey || metaKey || altKey || defaultPrevented) return;
      if (isForControl(event) || isCovered()) return;
      event.preventDefault();
      if (event.repeat && PEDALS.includes(key)) return;
      if (!isStrayKey(event, meaning)) action(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
