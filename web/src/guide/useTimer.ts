// Tells the guide what it cannot know: the time, and whether it can be seen.

import { useLayoutEffect } from 'preact/hooks';
import type { HandsFreeCommand, HandsFreeView } from '../core';
import { settings } from '../shell/settings';
import { openDialogs } from '../ui/Dialog';
import { useEffectEvent } from '../ui/hooks';
import { isVisible } from '../ui/visibility';

/** Returns whether hands-free has been started, and not yet stopped or finished. */
export function useTimer(
  view: HandsFreeView | undefined,
  send: (command: HandsFreeCommand) => void,
): boolean {
  const tell = useEffectEvent(send);
  useLayoutEffect(() => {
    if (!view?.due) return;
    const timer = setTimeout(() => tell({ tick: settings().paceMs }), view.due - Date.now());
    return () => clearTimeout(timer);
  }, [view]);

  const isStarted = !!view && view.phase !== 'ready' && view.phase !== 'finished';
  const sight = !isVisible.value ? 'away' : openDialogs.value > 0 ? 'covered' : 'inView';
  useLayoutEffect(() => {
    if (!isStarted) return;
    tell({ sight });
    // A browser does not say when a menu's list is open.
    const hold = ({ target }: Event) =>
      sight === 'inView' && target instanceof HTMLSelectElement && tell('hold');
    const ways = ['pointerdown', 'focusin', 'keydown'];
    for (const way of ways) addEventListener(way, hold);
    return () => ways.forEach((way) => removeEventListener(way, hold));
  }, [isStarted, sight]);
  return isStarted;
}
