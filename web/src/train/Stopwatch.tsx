import { play, t, type StopwatchSession, type TimerView } from '../core';
import { useActivity } from '../shell/activity';
import { storage } from '../shell/storage';
import { RingCount } from '../ui/controls';
import { download } from '../ui/files';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import { useNow } from '../ui/ticks';
import { useWakeLock } from '../ui/wakeLock';
import { TimeList } from './TimeList';

export function Stopwatch() {
  const { session, view, send } = useActivity(() => new (play().StopwatchSession)(storage));
  const { rings, running } = view;
  const does = running ? 'watch-stop' : 'watch-start';
  const press = () => send('press');
  useWakeLock(running);
  useKeys({ ' ': press }, { meaning: does });

  return (
    <div class="stopwatch">
      <section class="stopwatch-timer">
        <h1 class="unseen">{t('watch-title')}</h1>
        <button
          class={running ? 'watch-pad running' : 'watch-pad'}
          data-meaning={does}
          onClick={press}
        >
          <Face session={session} view={view} />
          <span>
            <Icon name={running ? 'pause' : 'play'} /> {t(does)}
          </span>
        </button>
        <div class="row centred watch-status">
          <p role="status">{view.status}</p>
          {view.canUndoDiscard && (
            <button class="quiet" onClick={() => send('undoDiscard')}>
              {t('times-undo')}
            </button>
          )}
        </div>
        {running ? (
          <div class="row apart watch-run">
            <span>{t('count-rings', { count: rings })}</span>
            <button class="quiet" onClick={() => send('discard')}>
              <Icon name="close" /> {t('watch-discard')}
            </button>
          </div>
        ) : (
          <RingCount value={rings} onChange={(rings) => send({ rings })} />
        )}
      </section>
      <TimeList
        key={rings}
        timer={view}
        send={send}
        onExport={() => download('jiulianhuan-times.json', session.timesFile())}
      />
    </div>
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
