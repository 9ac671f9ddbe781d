import { useLayoutEffect, useState } from 'preact/hooks';
import { isVisible } from './visibility';

/** Keeps the screen awake while `wanted`. False if the browser will not. */
export function useWakeLock(wanted: boolean): boolean {
  const [refused, setRefused] = useState(!navigator.wakeLock);
  // The browser drops the lock whenever the page is hidden.
  const held = wanted && isVisible.value;
  useLayoutEffect(() => {
    if (!held || !navigator.wakeLock) return;
    const lock = navigator.wakeLock.request('screen').catch(() => undefined);
    void lock.then((granted) => setRefused(!granted));
    return () => void lock.then((granted) => granted?.release());
  }, [held]);
  return !refused;
}
