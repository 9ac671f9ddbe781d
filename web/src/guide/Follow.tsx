import { useEffect, useState } from 'preact/hooks';
import { t } from '../core';
import { loadDemonstrationWhenIdle, ShowMeHow } from '../demonstration/dialogs';
import { FittedPuzzle } from '../puzzle/FittedPuzzle';
import { useFoldedTabs } from '../shell/foldedTabs';
import { settings } from '../shell/settings';
import { Icon } from '../ui/Icon';
import { stepKeys, useKeys } from '../ui/keys';
import { StepButtons } from '../ui/StepButtons';
import { allowSpeech } from '../voice/speech';
import { Advice, Remark } from './Advice';
import { Cue, type Shown } from './Cue';
import type { Following } from './following';
import { HandsFreePanel } from './HandsFreePanel';
import { Tools } from './Tools';
import type { HandsFree } from './useHandsFree';

export function Follow({ view, send, handsFree }: Following & { handsFree: HandsFree }) {
  const [shown, show] = useState<Shown>();
  const { done, total, next, phrase, toMilestone } = view;
  const forward = () => send('next');
  const back = () => send('back');
  useKeys(stepKeys(forward, back));
  useEffect(loadDemonstrationWhenIdle, []);
  useFoldedTabs();

  // Hands that were full stay full.
  const byVoice = handsFree.isRunning && handsFree.advance === 'voice' && handsFree.knowsWords;
  const cues = { listens: byVoice, speaks: byVoice && settings().speak };
  const showMe = (move: Shown) => {
    if (cues.speaks || settings().speakCaptions) allowSpeech();
    show(move);
  };
  const hasPanel = !!handsFree.advance && !!next;
  const picture = phrase
    ? { state: phrase.end }
    : { state: toMilestone?.before ?? view.state, next: toMilestone?.last ?? next?.move };
  return (
    <div
      class={`fitted follow by-${view.stride} ${hasPanel ? (handsFree.status ? 'calling' : 'choosing') : ''}`}
    >
      <div class="progress">
        <div class="row apart">
          <span>{view.place}</span>
          {view.safeToPause ? (
            <span class="safe">
              <Icon name="pause" />
              {t('guide-safe')}
            </span>
          ) : (
            next &&
            view.timeLeft && <span class="soft">{t('guide-left', { time: view.timeLeft })}</span>
          )}
        </div>
        <progress max={total || 1} value={total ? done : 1} aria-label={view.place} />
      </div>
      <Cue view={view} beat={handsFree.beat} isQuiet={handsFree.isRunning} onShow={showMe} />
      <FittedPuzzle
        {...picture}
        isFinished={!next}
        solidButton={false}
        onPress={hasPanel ? forward : undefined}
      />
      <div class="beside">
        <Remark view={view} send={send} />
        <Advice view={view} send={send} />
        {hasPanel && <HandsFreePanel handsFree={handsFree} />}
      </div>
      <Tools view={view} send={send} handsFree={handsFree} />
      <div class="actions">
        <StepButtons onBack={back} onNext={forward} atStart={done === 0} atEnd={!next} />
      </div>
      {shown && (
        <ShowMeHow
          {...shown}
          cues={cues}
          onMade={view.stride === 'move' ? forward : undefined}
          onClose={() => show(undefined)}
        />
      )}
    </div>
  );
}
