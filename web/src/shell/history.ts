// The browser's history. Back closes whatever is open over a screen before it leaves that screen.

import { useLayoutEffect } from 'preact/hooks';
import { useEffectEvent } from '../ui/hooks';

/** What the page notes on an entry of the history. */
interface Mark {
  visit: number;
  /** Whether the page wrote the address, and not a link. */
  own?: boolean;
  /** Whether this entry was added over the visit's first, for Back to take away. */
  layer?: boolean;
}

const mark = () => history.state as Mark | null;

let current: Mark = { visit: NaN };
let address = '';
/** Whether the entry that the page last stood on was a layer's. */
let wasOnLayer = false;
let retry: ReturnType<typeof setTimeout> | undefined;
/** How to close each thing that is open, the topmost last. */
const layers: (() => void)[] = [];

function write(how: 'pushState' | 'replaceState'): void {
  clearTimeout(retry);
  const layer = how === 'pushState' || mark()?.layer;
  try {
    history[how]({ ...current, layer }, '', address || undefined);
  } catch {
    // Safari allows only so many changes in half a minute.
    retry = setTimeout(() => write(how), 1000);
  }
  wasOnLayer = Boolean(mark()?.layer);
}

/** Calls back now, and at each new address, with whether the page wrote that address itself. */
export function onVisit(visited: (revisit: boolean) => void): void {
  const arrive = () => {
    if (mark()?.visit === current.visit) return;
    current = mark() ?? { visit: Math.random() };
    address = location.hash;
    write('replaceState');
    visited(Boolean(current.own));
  };
  arrive();
  addEventListener('hashchange', arrive);
  addEventListener('popstate', () => {
    if (mark()?.visit !== current.visit) return arrive();
    // A link to the address in the bar also comes here, without having gone back.
    const closing = wasOnLayer && !mark()?.layer;
    write(closing && layers.length > 1 ? 'pushState' : 'replaceState');
    if (!closing) return;
    // A layer that its own button closed leaves its entry behind, and Back must not seem dead.
    const top = layers.at(-1);
    if (top) top();
    else history.back();
  });
}

/** Makes the address say what the screen shows, without adding to the history. */
export function rewriteAddress(hash: string): void {
  if (hash === address && current.own) return;
  address = hash;
  current = { ...current, own: true };
  write('replaceState');
}

/** While `open`, the browser's Back calls `close`. */
export function useBackToClose(open: boolean, close: () => void): void {
  const closeLatest = useEffectEvent(close);
  useLayoutEffect(() => {
    if (!open) return;
    const layer = () => closeLatest();
    layers.push(layer);
    if (!mark()?.layer) write('pushState');
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [open]);
}
