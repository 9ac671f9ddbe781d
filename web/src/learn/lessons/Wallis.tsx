import { useState } from 'preact/hooks';
import { full, t } from '../../core';
import { Slider } from '../../ui/controls';
import { Working } from '../../ui/Working';
import { ClosingQuestion } from '../ClosingQuestion';
import { Sizes } from './exhibits';
import { WallisBlocks } from './WallisBlocks';

const NINE = 9;

export function Wallis() {
  const [rings, setRings] = useState(2);
  const { leaps, proof } = full().wallisWorking(NINE);
  const time = (rings: number) => full().tally(rings).time;
  return (
    <>
      <p>{t('lesson-wallis-intro')}</p>
      <Sizes sizes={[2, 3, 4, 5, NINE]} value={rings} onChange={setRings} />
      <WallisBlocks key={rings} rings={rings} />
      <h2>{t('lesson-wallis-leaps-title')}</h2>
      <p>{t('lesson-wallis-leaps')}</p>
      <Working lines={[leaps]} />
      <h2>{t('lesson-wallis-proof-title')}</h2>
      <Working lines={proof} />
      <h2>{t('lesson-wallis-nine-title')}</h2>
      <p>{t('lesson-wallis-nine', { five: time(5), nine: time(NINE), fifteen: time(15) })}</p>
      <Doubling />
      <ClosingQuestion lesson="wallis" />
    </>
  );
}

function Doubling() {
  const [rings, setRings] = useState(NINE);
  const { single, time } = full().tally(rings);
  return (
    <div class="exhibit">
      <Slider label={t('rings')} min={1} max={40} value={rings} onChange={setRings} />
      <p class="figure" role="status">
        <b>{time}</b>
        <span>
          {t('count-moves', { count: single })} · {t('lesson-wallis-time')}
        </span>
      </p>
    </div>
  );
}
