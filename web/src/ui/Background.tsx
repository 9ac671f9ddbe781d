import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { reasonOf, t, type ExcerptedComplaint } from '../core';
import { inBackground, type Input, type Job, type Output } from '../core/background';
import { language } from '../shell/language';
import { Refusal } from './Refusal';
import './background.css';

/** The pause in typing after which work starts. */
const PAUSE_MS = 200;

interface Progress<T> {
  phase: 'busy' | 'done' | 'stopped';
  /** The latest, which stays while the next is worked out. */
  output?: T;
  thrown?: string;
}

export interface Work<T> extends Progress<T> {
  stop: () => void;
  restart: () => void;
}

/** Does `job` whenever `input`, if any, or the language changes, and drops work that is out of date. */
export function useBackground<J extends Job>(job: J, input?: Input<J>): Work<Output<J>> {
  const [progress, setProgress] = useState<Progress<Output<J>>>({ phase: 'busy' });
  const [attempt, setAttempt] = useState(0);
  const cancel = useRef<() => void>();
  const lang = language.value;
  useEffect(() => {
    if (input === undefined) {
      cancel.current = undefined;
      return setProgress({ phase: 'done' });
    }
    const control = new AbortController();
    const start = () =>
      void inBackground(job, input, control.signal).then(
        (output) => setProgress({ phase: 'done', output }),
        (error) => setProgress({ phase: 'done', thrown: reasonOf(error) }),
      );
    const timer = setTimeout(start, cancel.current ? PAUSE_MS : 0);
    setProgress(({ output }) => ({ phase: 'busy', output }));
    return (cancel.current = () => {
      clearTimeout(timer);
      control.abort();
    });
  }, [job, input, lang, attempt]);
  return {
    ...progress,
    stop: () => {
      cancel.current?.();
      setProgress({ phase: 'stopped' });
    },
    restart: () => setAttempt(attempt + 1),
  };
}

/** Says that work is going on or was stopped, with the button that changes that. */
export function Busy({ work }: { work: Work<unknown> }) {
  if (work.thrown) return <Refusal message={work.thrown} />;
  if (work.phase === 'done') return null;
  const busy = work.phase === 'busy';
  return (
    <p class={busy ? 'busy going' : 'busy'}>
      <span role="status">{t(busy ? 'study-busy' : 'study-stopped')}</span>
      <button type="button" onClick={busy ? work.stop : work.restart}>
        {t(busy ? 'study-stop' : 'study-again')}
      </button>
    </p>
  );
}

interface OutcomeProps<T> {
  work: Work<{ Ok: T } | { Err: ExcerptedComplaint }>;
  children: (value: T) => ComponentChildren;
}

export function Outcome<T>({ work, children }: OutcomeProps<T>) {
  const { output } = work;
  return (
    <div class="worked">
      <Busy work={work} />
      <div class="worked-body" aria-busy={work.phase === 'busy'}>
        {output && ('Ok' in output ? children(output.Ok) : <Refusal {...output.Err} />)}
      </div>
    </div>
  );
}
