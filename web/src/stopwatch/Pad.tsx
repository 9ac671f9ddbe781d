// A button for a hand that is coming off the puzzle. It acts as it is touched, however that touch goes on.

import type { ComponentChildren } from 'preact';
import { DOUBLE_TAP_MS, stampOf } from '../ui/strayTaps';

/** When the device took the event, which on a busy phone is well before the page hears of it. */
export function timeOf(event: Event): number {
  return Date.now() - Math.max(0, Math.round(performance.now() - stampOf(event)));
}

/** When a hand last came down on any pad. */
let lastSlap = -Infinity;

/** A slap is several fingers, and may bounce. Only its first touch counts. */
function isNewSlap(event: PointerEvent): boolean {
  const isNew = event.isPrimary && event.timeStamp - lastSlap > DOUBLE_TAP_MS;
  if (isNew) lastSlap = event.timeStamp;
  return isNew;
}

interface Props {
  class: string;
  meaning: string;
  onPress: (time: number) => void;
  children: ComponentChildren;
}

export function Pad({ class: kind, meaning, onPress, children }: Props) {
  return (
    <button
      class={`pad ${kind}`}
      data-meaning={meaning}
      onPointerDown={(event) => event.button === 0 && isNewSlap(event) && onPress(timeOf(event))}
      // A click with no count comes from a key, or from assistive technology.
      onClick={(event) => event.detail === 0 && onPress(timeOf(event))}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
