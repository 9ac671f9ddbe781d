import { t, type CheckOptions } from '../core';
import { Choice } from '../ui/controls';
import { Field } from '../ui/Field';

interface Props {
  options: CheckOptions;
  onChange: (part: Partial<CheckOptions>) => void;
}

export function OptionFields({ options, onChange }: Props) {
  const field = (name: keyof CheckOptions, label: string) => (
    <Field
      label={label}
      value={options[name]}
      placeholder={t('checker-from-list')}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <div class="check-options">
      {field('from', t('checker-start'))}
      {field('to', t('checker-goal'))}
      <p class="soft small">{t('checker-state-hint')}</p>
      {field('verbOn', t('checker-verb-on'))}
      {field('verbOff', t('checker-verb-off'))}
      {field('symbolOn', t('checker-symbol-on'))}
      {field('symbolOff', t('checker-symbol-off'))}
      {field('lines', t('checker-lines'))}
      <Choice
        label={t('checker-basis')}
        value={options.basis}
        options={(['any', 'rings', 'actions', 'states'] as const).map((basis) => [
          basis,
          t(`checker-basis-${basis}`),
        ])}
        onChange={(basis) => onChange({ basis })}
      />
      <Choice
        label={t('checker-twelve')}
        value={options.twelve}
        options={(['either', 'pair', 'ring'] as const).map((meaning) => [
          meaning,
          t(`checker-twelve-${meaning}`),
        ])}
        onChange={(twelve) => onChange({ twelve })}
      />
    </div>
  );
}
