import { t } from '../core';
import { Icon } from './Icon';

interface Props {
  onBack: () => void;
  onNext: () => void;
  atStart: boolean;
  atEnd?: boolean;
}

/** At either end they stay enabled, so that they keep the focus. */
export function StepButtons({ onBack, onNext, atStart, atEnd }: Props) {
  return (
    <>
      <button aria-disabled={atStart} onClick={onBack}>
        <Icon name="left" /> {t('guide-back')}
      </button>
      <button class="primary" aria-disabled={atEnd} onClick={onNext}>
        {t('guide-next')} <Icon name="right" />
      </button>
    </>
  );
}
