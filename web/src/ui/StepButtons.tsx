import { t } from '../core';
import { Icon } from './Icon';

interface Props {
  onBack: () => void;
  onNext: () => void;
  atStart: boolean;
  atEnd?: boolean;
  /** In place of "Next", where it closes something. */
  finish?: string;
}

/** At either end they stay enabled, so that they keep the focus. */
export function StepButtons({ onBack, onNext, atStart, atEnd, finish }: Props) {
  return (
    <>
      <button aria-disabled={atStart} onClick={onBack}>
        <Icon name="left" /> {t('guide-back')}
      </button>
      <button class="primary" aria-disabled={atEnd} onClick={onNext}>
        {finish ?? t('guide-next')} <Icon name={finish ? 'check' : 'right'} />
      </button>
    </>
  );
}
