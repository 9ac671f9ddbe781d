import { t, type FollowView, type MoveView, type State } from '../core';
import { useArrival } from '../ui/arrival';
import { Icon } from '../ui/Icon';

export interface Shown {
  state: State;
  move: MoveView;
}

interface Props {
  view: FollowView;
  /** The move of a phrase that is being called. */
  beat: number | undefined;
  /** While hands-free runs, a screen reader would talk over it and be taken for the user. */
  isQuiet: boolean;
  onShow: (shown: Shown) => void;
}

/** What to do now, large enough to read at arm's length. */
export function Cue({ view, beat, isQuiet, onShow }: Props) {
  const { state, next, phrase, toMilestone } = view;
  const words = phrase?.moves.map(({ move }) => move.name).join(t('number-separator'));
  return (
    <div class="cue">
      <h1
        class={phrase ? 'move unseen' : 'move'}
        ref={useArrival()}
        tabIndex={-1}
        aria-live={isQuiet ? 'off' : 'polite'}
        aria-atomic="true"
        data-next-move={next?.move.id}
      >
        <Icon name={(toMilestone?.last ?? next?.move)?.to ?? 'check'} />
        {words ?? toMilestone?.title ?? next?.move.name ?? t('guide-done')}
        {next && <span class="unseen">. {view.place}</span>}
      </h1>
      {next && view.stride === 'move' && (
        <button
          class={view.isNew ? 'show-me new' : 'show-me'}
          onClick={() => onShow({ state, move: next.move })}
        >
          <Icon name="play" /> {t('guide-show-me')}
        </button>
      )}
      {phrase && (
        <ol class="phrase" data-next-phrase={phrase.id}>
          {phrase.moves.map(({ move, before, standsOut, isNew }, index) => (
            <li key={index} class={standsOut ? 'stands-out' : move.rings.length > 1 ? 'pair' : ''}>
              <button
                class={isNew ? `${move.to} new` : move.to}
                aria-label={move.name}
                aria-current={index === beat ? 'step' : undefined}
                onClick={() => onShow({ state: before, move })}
              >
                {move.rings.join('·')}
                <Icon name={move.to} />
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
