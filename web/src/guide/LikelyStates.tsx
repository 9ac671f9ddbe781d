import { core, t, type GuideCommand, type Likely } from '../core';
import { Drawing } from '../puzzle/Drawing';
import { described, Dots } from '../puzzle/Puzzle';
import { settings } from '../shell/settings';
import { Dialog } from '../ui/Dialog';

interface Props {
  likely: Likely[];
  send: (command: GuideCommand) => void;
  onClose: () => void;
}

/** Where someone who slipped in a phrase is likely to be. One tap carries on from there. */
export function LikelyStates({ likely, send, onClose }: Props) {
  const choose = (command: GuideCommand) => {
    onClose();
    send(command);
  };
  return (
    <Dialog class="likely-states" title={t('likely-title')} onClose={onClose}>
      <p class="soft small">{t('likely-hint')}</p>
      <div class="likely">
        {likely.map(({ state, differing, name }, index) => (
          <button key={state} data-state={state} onClick={() => choose({ likely: index })}>
            <Drawing moment={{ state, progress: 0 }} lit={differing} mirror={settings().mirror} />
            <Dots rings={core.ringsOf(state)} />
            {name}
            <span class="unseen">. {described(core.ringsOf(state))}</span>
          </button>
        ))}
      </div>
      <div class="likely-none">
        <button onClick={() => choose('differs')}>{t('likely-none')}</button>
      </div>
    </Dialog>
  );
}
