import { t, type GameCommand, type GameView, type PlaybackView } from '../core';
import { Slider } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { useInterval } from '../ui/ticks';

/** How often the game is asked whether a move is due. */
const TICK_MS = 62;

interface Props {
  view: GameView;
  playback: PlaybackView;
  send: (command: GameCommand) => void;
}

export function Playback({ view: { moves, length, finished }, playback, send }: Props) {
  const { running, gear, topGear, speed } = playback;
  useInterval(running, TICK_MS, () => send('tick'));
  return (
    <div class="play-player" role="group" aria-label={t(finished ? 'game-replay' : 'game-solve')}>
      <button aria-label={t(running ? 'game-pause' : 'game-run')} onClick={() => send('watch')}>
        <Icon name={running ? 'pause' : 'play'} />
      </button>
      <Slider
        label={t('game-position')}
        min={0}
        max={length}
        value={moves}
        shown={t('game-position-shown', { step: moves, total: length })}
        onChange={(seek) => send({ seek })}
      />
      <Slider
        label={t('game-speed')}
        min={0}
        max={topGear}
        value={gear}
        shown={speed}
        onChange={(gear) => send({ gear })}
      />
    </div>
  );
}
