import { useId } from 'preact/hooks';
import { core, t, type Edit, type EditorView } from '../core';
import { Icon, type IconName } from './Icon';

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** One of a few, side by side. */
export function Choice<T extends string>({
  label,
  value,
  options,
  onChange,
}: Omit<Control<T>, 'value'> & { value: T | null | undefined; options: [T, string][] }) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** An `icon` stands in for the label. */
export function Switch({ label, value, onChange, icon }: Control<boolean> & { icon?: IconName }) {
  return (
    <label class="switch">
      {icon && <Icon name={icon} />}
      <span class={icon && 'unseen'}>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface Range {
  min: number;
  max: number;
  step?: number;
  /** The value as it is shown and spoken. */
  shown?: string;
}

export function Slider({
  label,
  value,
  onChange,
  shown = String(value),
  ...range
}: Control<number> & Range) {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        {...range}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{shown}</span>
    </label>
  );
}

type Count = Omit<Control<number>, 'label'> & { min?: number; max?: number };

export function RingCount({ value, onChange, min = 1, max = core.mostRings() }: Count) {
  return (
    <div class="stepper" role="group" aria-label={t('rings')}>
      <span aria-hidden="true">{t('rings')}</span>
      <button
        aria-label={t('rings-fewer')}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        <Icon name="minus" />
      </button>
      <output>{value}</output>
      <button
        aria-label={t('rings-more')}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}

export interface Editing {
  view: EditorView;
  onEdit: (edit: Edit) => void;
}

export function PairingSwitch({ view: { task }, onEdit }: Editing) {
  return (
    <Switch label={t('paired')} value={task.paired} onChange={(paired) => onEdit({ paired })} />
  );
}
