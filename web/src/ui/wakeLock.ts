import { useLayoutEffect, useState } from 'preact/hooks';
import { isVisible } from './visibility';

/** Keeps the screen awake while `wanted`. False if the browser will not. */
export function useWakeLock(wanted: boolean): boolean {
  const [refused, setRefused] = useState(!navigator.wakeLock);
  // The browser drops the lock whenever the page is hidden.
  const held = wanted && isVisible.value;
  useLayoutEffect(() => {
    if (!held || !navigator.wakeLock) return;
    const request = async () => {
      const granted = await navigator.wakeLock.request('screen').catch(() => undefined);
      setRefused(!granted);
      return granted;
    };
    let lock = request();
    // WebKit grants its first lock only after a touch has ended, and a pad acts as one begins.
    const retry = () => void (lock = lock.then((granted) => granted ?? request()));
    addEventListener('pointerup', retry);
    return () => {
      removeEventListener('pointerup', retry);
      void lock.then((granted) => granted?.release());
    };
  }, [held]);
  return !refused;
}
