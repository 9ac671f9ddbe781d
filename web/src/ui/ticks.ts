import { useEffect, useState } from 'preact/hooks';

/** Redraws every `everyMs` while `running`, and gives the time. */
export function useNow(running: boolean, everyMs: number): number {
  const [, setTicked] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTicked(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [running]);
  return Date.now();
}
