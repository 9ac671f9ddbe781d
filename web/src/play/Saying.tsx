import { t, type GameView } from '../core';
import { Icon } from '../ui/Icon';

interface Props {
  view: GameView;
  onTurn: (after: number) => void;
}

export function Saying({ view: { saying, hint, review, playback }, onTurn }: Props) {
  const { about, label, move, detail, alarm } = saying;
  const solved = about === 'solved';
  return (
    <div class={playback ? 'play-saying brief' : 'play-saying'}>
      {/* A playback's moves come too fast to be read aloud. */}
      <div aria-live={playback?.running ? 'off' : 'polite'} aria-atomic="true">
        <p class="play-label soft small">{label}</p>
        <h1 class={hint || solved ? 'move' : 'move made'} data-next-move={hint?.id}>
          {about !== 'opening' && <Icon name={move?.to ?? 'check'} />}
          {move?.name ?? t(solved ? 'game-solved' : 'game-begin')}
        </h1>
        {detail && <p class={alarm ? 'callout' : 'soft'}>{detail}</p>}
      </div>
      {review && review.turns.length > 0 && (
        <ul class="play-turns">
          {review.turns.map(({ after, text }) => (
            <li key={after}>
              <button class="quiet" onClick={() => onTurn(after + 1)}>
                {text} <Icon name="right" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
