import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { play, t, type Solve, type Stopwatch as Watch } from '../core';
import { RingCount } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import { useWakeLock } from '../ui/wakeLock';
import { changeTimes, changeWatch, readWatch, times, watch } from './store';
import { TimeList } from './TimeList';

export function Stopwatch() {
  const { rings, started } = watch.value;
  const running = started != null;
  const [stopped, setStopped] = useState<{ solve?: Solve }>();
  const view = play().timesView(times.value, rings);
  const last = view.rows.find(({ solve }) => solve.started === stopped?.solve?.started);
  useWakeLock(running);

  const press = () => {
    const [now, current] = [Date.now(), readWatch()];
    if (current.started == null) {
      setStopped(undefined);
      return changeWatch({ started: now });
    }
    const solve = play().stopwatchSolve(current, now);
    if (solve) changeTimes((kept) => play().mergedTimes(kept, { solves: [solve] }));
    changeWatch({ started: null });
    setStopped({ solve });
  };
  useKeys({ ' ': press });
  // Holding Space down is one press.
  useLayoutEffect(() => {
    const ignore = (event: KeyboardEvent) => {
      if (event.key === ' ' && event.repeat) event.preventDefault();
    };
    addEventListener('keydown', ignore, true);
    return () => removeEventListener('keydown', ignore, true);
  }, []);

  // After a click on another button, Space would press that one again.
  const pad = useRef<HTMLButtonElement>(null);
  const refocus = (event: MouseEvent) => {
    if (event.detail > 0 && event.target instanceof Element && event.target.closest('button')) {
      pad.current?.focus({ preventScroll: true });
    }
  };

  const status = () => {
    if (running) return t('watch-running');
    if (!last) return stopped && !stopped.solve ? t('watch-no-time') : '';
    const isRecord = last.best && view.rows.length > 1;
    return t(isRecord ? 'watch-best' : 'watch-stopped', { time: last.time });
  };
  return (
    <div class="stopwatch" onClick={refocus}>
      <section class="stopwatch-timer">
        <h1 class="unseen">{t('watch-title')}</h1>
        <button ref={pad} class={running ? 'watch-pad running' : 'watch-pad'} onClick={press}>
          <Face watch={watch.value} held={running ? undefined : last?.time} />
          <span>
            <Icon name={running ? 'pause' : 'play'} /> {t(running ? 'watch-stop' : 'watch-start')}
          </span>
        </button>
        <p class="watch-status" role="status">
          {status()}
        </p>
        {running ? (
          <div class="row apart watch-run">
            <span>{t('count-rings', { count: rings })}</span>
            <button class="quiet" onClick={() => changeWatch({ started: null })}>
              <Icon name="close" /> {t('watch-discard')}
            </button>
          </div>
        ) : (
          <RingCount value={rings} onChange={(rings) => changeWatch({ rings })} />
        )}
      </section>
      <TimeList key={rings} rings={rings} view={view} />
    </div>
  );
}

/** On its own, so that a tick redraws nothing else. */
function Face({ watch, held }: { watch: Watch; held?: string }) {
  const [, tick] = useState(0);
  useEffect(() => {
    if (watch.started == null) return;
    const timer = setInterval(() => tick((count) => count + 1), 70);
    return () => clearInterval(timer);
  }, [watch.started]);
  return (
    <span class="watch-face" aria-hidden="true">
      {held ?? play().stopwatchFace(watch, Date.now())}
    </span>
  );
}
