// The words under the picture.

import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../core';
import { changeSettings, settings } from '../shell/settings';
import { useStable } from '../ui/hooks';
import { Verse } from '../ui/Verse';
import type { Following } from './following';
import { LikelyStates } from './LikelyStates';

export function Remark({ view: { remark, done }, send }: Following) {
  const { text, offer } = remark ?? {};
  const tells = useStable(remark?.tells ?? []);
  // An offer stands for several steps. Anything else has been told once its step is over.
  const step = offer ? 0 : done;
  useLayoutEffect(() => {
    if (tells.length === 0) return;
    return () => changeSettings({ told: [...new Set([...settings().told, ...tells])] });
  }, [tells, step]);

  if (!text) return null;
  if (!offer && tells.length > 0) return <p class="new-kind">{text}</p>;
  return (
    <div class="callout">
      <p role="status">{text}</p>
      {offer && <button onClick={() => send({ stride: offer[0] })}>{offer[1]}</button>}
    </div>
  );
}

export function Advice({ view, send }: Following) {
  const [differs, setDiffers] = useState(false);
  const { next, phrase, toMilestone, onward } = view;
  if (!next) {
    return (
      <div class="finish">
        <p>{view.finish}</p>
        <div class="row">
          {onward && <button onClick={() => send('onward')}>{onward}</button>}
          <button onClick={() => send('newTask')}>{t('guide-new')}</button>
        </div>
      </div>
    );
  }
  if (phrase) {
    return (
      <>
        <div class="phrase-end">
          <p>{t('phrase-picture')}</p>
          <button onClick={() => setDiffers(true)}>{t('phrase-differs')}</button>
        </div>
        <p class="milestone">{view.milestone}</p>
        {differs && (
          <LikelyStates likely={phrase.likely} send={send} onClose={() => setDiffers(false)} />
        )}
      </>
    );
  }
  if (toMilestone) {
    return (
      <>
        <p class="milestone-picture">{toMilestone.caption}</p>
        <div class="advice">
          <Verse lines={toMilestone.verse} />
          <p class="soft entry">{toMilestone.entry}</p>
        </div>
      </>
    );
  }
  return (
    <div class="advice">
      {!view.remark && <p class="soft why">{next.why}</p>}
      <ol class="how" aria-label={t('guide-how')}>
        {next.how.map((act) => (
          <li key={act}>{act}</li>
        ))}
      </ol>
      <p class="milestone">{view.milestone}</p>
    </div>
  );
}
