import { t, type EarView, type SplitBy, type TimedTask } from '../core';
import { Choice, RingCount, Switch } from '../ui/controls';
import type { MicrophoneFault } from '../voice/microphone';
import { TeachAgain, Teaching } from '../voice/Teaching';
import type { Timing } from './timing';

const TASKS: TimedTask[] = ['off', 'on', 'there-and-back'];
const SPLITS: SplitBy[] = ['none', 'tap', 'voice'];

interface Props extends Timing {
  deafness?: MicrophoneFault;
  ear?: EarView;
}

export function Options({ view, send, deafness, ear }: Props) {
  const { discipline, splitBy } = view;
  return (
    <div class="watch-options">
      <RingCount
        value={discipline.rings}
        onChange={(rings) => send({ choose: { ...discipline, rings } })}
      />
      <Choice
        label={t('watch-task')}
        value={discipline.task}
        options={TASKS.map((task) => [task, t(`watch-task-${task}`)])}
        onChange={(task) => send({ choose: { ...discipline, task } })}
      />
      <Choice
        label={t('watch-splits')}
        value={splitBy}
        options={SPLITS.map((by) => [by, t(`watch-splits-${by}`)])}
        onChange={(splitBy) => send({ splitBy })}
      />
      <div role="status">
        {deafness && splitBy === 'tap' && <p class="callout">{t(`watch-${deafness}`)}</p>}
      </div>
      <Teaching ear={ear} />
      {splitBy !== 'none' && (
        <p class="soft small">
          {t(
            ear?.stage === 'teaching' ? 'hands-free-voice-about' : `watch-splits-${splitBy}-about`,
          )}{' '}
          {ear?.stage === 'listening' && !ear.struggles && <TeachAgain />}
        </p>
      )}
      <Switch
        label={t('watch-round')}
        value={!!view.round}
        onChange={(inRounds) => send({ inRounds })}
      />
    </div>
  );
}
