import { useEffect, useState } from 'preact/hooks';
import { useEffectEvent } from './hooks';

export function useInterval(running: boolean, everyMs: number, onTick: () => void): void {
  const tick = useEffectEvent(onTick);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(), everyMs);
    return () => clearInterval(timer);
  }, [running, everyMs]);
}

/** Redraws every `everyMs` while `running`, and gives the time. */
export function useNow(running: boolean, everyMs: number): number {
  const [, setTicked] = useState(0);
  useInterval(running, everyMs, () => setTicked(performance.now()));
  return Date.now();
}
