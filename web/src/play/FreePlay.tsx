import { core, play, t, type Task } from '../core';
import { Dots, MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { useShelvedActivity } from '../shell/activity';
import { useBackToClose } from '../shell/history';
import type { Params } from '../shell/link';
import { changeSettings, settings } from '../shell/settings';
import { storage } from '../shell/storage';
import { Switch } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { Pages } from './Pages';
import { Playback } from './Playback';
import { Clock, PairButton, usePlaying } from './playing';
import { Saying } from './Saying';
import { Setup } from './Setup';

export function FreePlay({ params }: { params: Params }) {
  const { session, view, ...game } = useShelvedActivity(
    (visit) => new (play().GameSession)(storage, visit),
    params,
  );
  const { task, playback, finished } = view;
  const send = usePlaying(view, game.send);
  useBackToClose(Boolean(playback), () => send('stopWatching'));

  return (
    <>
      <Pages current="free" />
      <div class="split play" data-task={`${task.from} ${task.to}`}>
        <section class="stage">
          <dl class="scores play-score">
            <div>
              <dt>{t('game-moves')}</dt>
              <dd data-moves={view.moves}>{t('game-number', { count: view.moves })}</dd>
            </div>
            <div>
              <dt>{t('game-shortest')}</dt>
              <dd>{t('game-number', { count: view.shortest })}</dd>
            </div>
            <div>
              <dt>{t('game-time')}</dt>
              <dd>
                <Clock of={session} view={view} />
              </dd>
            </div>
            <Goal task={task} />
          </dl>
          <Puzzle
            state={view.state}
            next={view.hint ?? undefined}
            blocker={view.blocker ?? undefined}
            moveMs={view.moveMs}
            isFinished={finished && !playback}
            onTap={(ring) => send({ ring })}
          />
        </section>

        <section class="panel">
          <Saying view={view} onTurn={(seek) => send({ seek })} />
          {playback && <Playback {...{ view, playback, send }} />}
          <div class="actions">
            {task.paired && !finished && !playback && <PairButton view={view} send={send} />}
            <button aria-disabled={!view.canUndo} onClick={() => send('undo')}>
              {t('game-undo')}
            </button>
            <button aria-disabled={!view.canRedo} onClick={() => send('redo')}>
              {t('game-redo')}
            </button>
            <button
              class="primary"
              onClick={() => send(playback ? 'stopWatching' : finished ? 'setUp' : 'hint')}
            >
              {t(playback ? 'game-stop-watching' : finished ? 'game-new' : 'game-hint')}
            </button>
          </div>
        </section>

        <section class="aside">
          <div class="tools">
            {(!finished || playback) && (
              <button class="quiet" onClick={() => send('setUp')}>
                <Icon name="plus" /> {t('game-new')}
              </button>
            )}
            <button class="quiet" aria-disabled={!view.canRestart} onClick={() => send('restart')}>
              <Icon name="restart" /> {t(finished ? 'game-again' : 'game-restart')}
            </button>
            {playback && !finished ? (
              <button
                class="quiet"
                aria-disabled={!playback.canTakeOver}
                onClick={() => send('takeOver')}
              >
                <Icon name="check" /> {t('game-take-over')}
              </button>
            ) : (
              <button
                class="quiet"
                disabled={view.shortest === 0}
                onClick={() => playback?.running || send('watch')}
              >
                <Icon name="play" /> {t(finished ? 'game-replay' : 'game-solve')}
              </button>
            )}
            <MirrorButton />
          </div>
          <Switch
            label={t('game-warn')}
            value={settings().warn}
            onChange={(warn) => changeSettings({ warn })}
          />
          <p class="play-keys soft small">
            {view.keys.map(([key, does]) => (
              <span key={key}>
                <kbd>{key}</kbd> {does}
              </span>
            ))}
          </p>
        </section>

        {view.setup && <Setup view={view.setup} send={send} />}
      </div>
    </>
  );
}

function Goal({ task }: { task: Task }) {
  const [preset, rings] = [core.presetOf(task.to), core.ringsOf(task.to)];
  const named = preset === 'all-on' || preset === 'all-off';
  const on = rings.flatMap((isOn, index) => (isOn ? index + 1 : [])).join(t('number-separator'));
  return (
    <div class="play-goal">
      <dt>{t('game-goal')}</dt>
      <dd>
        {named ? t(`preset-${preset}`) : <Dots rings={rings} />}
        {!named && <span class="unseen">{t('puzzle-described', { count: rings.length, on })}</span>}
      </dd>
    </div>
  );
}
