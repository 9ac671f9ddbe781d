import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** Whether a phone's header keeps the sections behind a button. */
export const tabsAreFolded = signal(false);

/** For a screen that is followed with the toy in hand, whose picture needs the room. */
export function useFoldedTabs(): void {
  useLayoutEffect(() => {
    tabsAreFolded.value = true;
    return () => void (tabsAreFolded.value = false);
  }, []);
}
