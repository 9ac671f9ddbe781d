import { useState } from 'preact/hooks';
import { play, t, type StopwatchSession, type TimerView } from '../core';
import { useActivity } from '../shell/activity';
import { asLink, reportLink, rewriteLink, type Params } from '../shell/link';
import { storage } from '../shell/storage';
import { useOnMount } from '../ui/hooks';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import { useNow } from '../ui/ticks';
import { isVisible } from '../ui/visibility';
import { useWakeLock } from '../ui/wakeLock';
import { useMicrophone, type MicrophoneFault } from '../voice/microphone';
import { Options } from './Options';
import { Pad, timeOf } from './Pad';
import { TimeList } from './TimeList';
import type { Timing } from './timing';
import './stopwatch.css';

export function Stopwatch({ params }: { params: Params }) {
  const { session, view, send, changed } = useActivity(
    () => new (play().StopwatchSession)(storage),
  );
  const { running, splitBy, nextSplit } = view;
  const does = running ? 'watch-stop' : 'watch-start';
  const staysAwake = useWakeLock(running);
  useKeys({ ' ': (event) => send('press', timeOf(event)) }, { meaning: does });

  useOnMount(() => {
    const fault = session.follow(asLink(params), Date.now());
    if (fault) reportLink(() => fault);
    // Or a reload would undo whatever is chosen next.
    rewriteLink({ page: 'stopwatch' });
    changed();
  });

  const [deafness, setDeafness] = useState<MicrophoneFault>();
  // It opens before the run, so that asking for it costs the solver no time.
  const ear = useMicrophone(splitBy === 'voice' && isVisible.value, {
    onHeard: (heard) => heard === 'next' && nextSplit && send('split'),
    onFault(fault) {
      send({ splitBy: 'tap' });
      setDeafness(fault);
    },
  });

  return (
    <div class="stopwatch">
      <section class="stopwatch-timer">
        <h1 class="unseen">{t('watch-title')}</h1>
        <Pad
          class={running ? 'watch-pad running' : 'watch-pad'}
          meaning={does}
          onPress={(time) => send('press', time)}
        >
          <Face session={session} view={view} />
          <span>
            <Icon name={running ? 'pause' : 'play'} /> {t(does)}
          </span>
        </Pad>
        {running && splitBy !== 'none' && (
          <SplitPad {...{ view, send }} isListening={ear?.stage === 'listening'} />
        )}
        <div class="row centred watch-status">
          <p role="status">{view.status}</p>
          {view.canUndoDiscard && (
            <button class="quiet" onClick={() => send('undoDiscard')}>
              {t('times-undo')}
            </button>
          )}
        </div>
        {view.round && (
          <dl class="scores watch-round">
            {view.round.map(({ time, counts }, index) => (
              <div key={index} class={counts ? 'counts' : undefined}>
                <dt>{t('watch-round-attempt', { attempt: index + 1 })}</dt>
                <dd>{time ?? '–'}</dd>
              </div>
            ))}
          </dl>
        )}
        {running ? (
          <div class="row centred watch-run">
            <span>{view.title}</span>
            <button class="quiet" onClick={() => send('giveUp')}>
              {t('watch-give-up')}
            </button>
            <button class="quiet" onClick={() => send('discard')}>
              {t('watch-discard')}
            </button>
          </div>
        ) : (
          <Options {...{ view, send, deafness, ear }} />
        )}
        {running && !staysAwake && <p class="soft small">{t('hands-free-no-lock')}</p>}
      </section>
      <TimeList key={view.title} {...{ view, send, session }} />
    </div>
  );
}

function SplitPad({ view: { nextSplit }, send, isListening }: Timing & { isListening: boolean }) {
  const split = (event: Event) => send('split', timeOf(event));
  useKeys({ Enter: split, PageDown: split }, { meaning: nextSplit ?? '' });
  // After the last split, a hand that comes down here again means to stop.
  return (
    <Pad
      class="split-pad"
      meaning="split"
      onPress={(time) => send(nextSplit ? 'split' : 'press', time)}
    >
      <b>{nextSplit ?? t('watch-stop')}</b>
      {nextSplit && (
        <span>
          {isListening && <Icon name="microphone" />}{' '}
          {t(isListening ? 'watch-split-word' : 'watch-split')}
        </span>
      )}
    </Pad>
  );
}

/** On its own, so that a tick redraws nothing else. */
function Face({ session, view }: { session: Pick<StopwatchSession, 'face'>; view: TimerView }) {
  return (
    <span class="watch-face" aria-hidden="true">
      {session.face(useNow(view.running, 70))}
    </span>
  );
}
