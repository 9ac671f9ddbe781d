import { useEffect, useState } from 'preact/hooks';
import { core, play, t, type Command, type Game, type Task } from '../core';
import { Dots, MirrorButton, Puzzle } from '../puzzle/Puzzle';
import type { Params } from '../shell/link';
import { changeSettings, settings } from '../shell/settings';
import { Switch } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import { Player, usePlayback } from './Player';
import { Saying } from './Saying';
import { Setup } from './Setup';
import { useGame } from './useGame';
import './play.css';

const MOVE_MS = 550;

export function PlayScreen({ params }: { params: Params }) {
  const { game, refusal, blocker, send, begin } = useGame(params);
  const [settingUp, setSettingUp] = useState(false);
  const [watching, setWatching] = useState(false);
  const [tens, setTens] = useState(false);
  const view = play().gameView(game);
  const playback = usePlayback(view, (seek) => send({ seek }));
  const { task } = game;
  const rings = core.ringsOf(view.state).length;

  /** Whatever the player does stops the playback. Undo and redo step through it. */
  const act = (command: Command) => {
    playback.run(false);
    setTens(false);
    if (send(command) && command !== 'undo' && command !== 'redo') setWatching(false);
  };
  const watch = (command: Command, running: boolean) => {
    if (!send(command)) return;
    setWatching(true);
    playback.run(running);
  };
  const solve = () => (playback.running ? playback.run(false) : watch('solve', true));
  const start = (chosen: Task) => {
    playback.run(false);
    setWatching(false);
    setSettingUp(false);
    begin(chosen);
  };

  const letters = {
    b: () => act('pair'),
    h: () => act('hint'),
    u: () => act('undo'),
    y: () => act('redo'),
    r: () => act('restart'),
    a: solve,
  };
  const addTen = () => setTens(!tens && rings > 10);
  const digits = [...'1234567890'].map(
    (digit, index) => [digit, () => act({ ring: index + (tens ? 11 : 1) })] as const,
  );
  useKeys({
    ...Object.fromEntries(digits),
    ...Object.fromEntries(Object.entries(letters).map(([key, run]) => [key.toUpperCase(), run])),
    ...letters,
    '+': addTen,
    '=': addTen,
    ArrowLeft: letters.u,
    ArrowRight: letters.y,
  });
  const keys = [
    t('game-keys-rings', { count: Math.min(rings, 9) }),
    rings >= 10 && t('game-keys-ten'),
    rings > 10 && t('game-keys-tens'),
    task.paired && t('game-keys-pair'),
    ...t('game-keys-common').split(' · '),
  ].flatMap((item) => (item ? [item.split(' ')] : []));

  return (
    <div class="split play">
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
            <Clock game={game} />
          </div>
          <Goal task={task} />
        </dl>
        <Puzzle
          state={view.state}
          next={view.hint?.move}
          blocker={blocker}
          moveMs={playback.running ? playback.moveMs : MOVE_MS}
          onTap={(ring) => act({ ring })}
        />
      </section>

      <section class="panel">
        <Saying
          view={view}
          refusal={refusal}
          tens={tens}
          watching={watching}
          hushed={playback.running}
          onTurn={(after) => watch({ seek: after }, false)}
        />
        {watching && <Player view={view} playback={playback} onSeek={(seek) => send({ seek })} />}
        <div class="actions">
          {task.paired && !view.review && !watching && (
            <button class="play-pair" aria-disabled={!view.pair} onClick={letters.b}>
              {view.pair && <Icon name={view.pair.to} />} {view.pair?.name ?? t('game-pair')}
            </button>
          )}
          <button aria-disabled={!view.canUndo} onClick={letters.u}>
            {t('game-undo')}
          </button>
          <button aria-disabled={!view.canRedo} onClick={letters.y}>
            {t('game-redo')}
          </button>
          <button class="primary" onClick={view.review ? () => setSettingUp(true) : letters.h}>
            {t(view.review ? 'game-new' : 'game-hint')}
          </button>
        </div>
      </section>

      <section class="aside">
        <div class="tools">
          {!view.review && (
            <button class="quiet" onClick={() => setSettingUp(true)}>
              <Icon name="plus" /> {t('game-new')}
            </button>
          )}
          <button class="quiet" aria-disabled={!view.canRestart} onClick={letters.r}>
            <Icon name="restart" /> {t(view.review ? 'game-again' : 'game-restart')}
          </button>
          <button
            class="quiet"
            disabled={view.shortest === 0}
            onClick={() => watch(view.review ? { seek: 0 } : 'solve', true)}
          >
            <Icon name="play" /> {t(view.review ? 'game-replay' : 'game-solve')}
          </button>
          <MirrorButton />
        </div>
        <Switch
          label={t('game-warn')}
          value={settings().warn}
          onChange={(warn) => changeSettings({ warn })}
        />
        <p class="play-keys soft small">
          {keys.map(([key, ...does]) => (
            <span key={key}>
              <kbd>{key}</kbd> {does.join(' ')}
            </span>
          ))}
        </p>
      </section>

      {settingUp && <Setup task={task} onStart={start} onClose={() => setSettingUp(false)} />}
    </div>
  );
}

/** On its own, so that a tick does not redraw the puzzle. */
function Clock({ game }: { game: Game }) {
  const [, setTicked] = useState(0);
  const running = typeof game.runningSince === 'number';
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTicked(performance.now()), 200);
    return () => clearInterval(timer);
  }, [running]);
  return <dd data-clock>{play().gameClock(game, performance.now())}</dd>;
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
