import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  numeric?: boolean;
  /** Its keypad has a decimal point. */
  decimal?: boolean;
  readOnly?: boolean;
  /** Makes it a box of this many lines. */
  rows?: number;
  hint?: string;
}

export const UNCORRECTED = {
  autocomplete: 'off',
  autocapitalize: 'off',
  // With a capital, Preact sets the attribute. The property is a boolean, and would take "off" for true.
  autoCorrect: 'off',
  spellcheck: false,
} as const;

/** Somewhere to type, which a phone does not try to correct. */
export function Field({ label, onChange, numeric, decimal, rows, hint, ...given }: Props) {
  const id = useId();
  const shared = {
    ...given,
    id,
    ...UNCORRECTED,
    'aria-describedby': hint && `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  } as const;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input
          type="text"
          inputMode={decimal ? 'decimal' : numeric ? 'numeric' : 'text'}
          {...shared}
        />
      )}
      {hint && (
        <p id={`${id}-hint`} class="soft small">
          {hint}
        </p>
      )}
    </div>
  );
}

interface MenuProps<T> {
  label: string;
  value: T;
  options: [T, string][];
  onChange: (value: T) => void;
}

/** One of too many to stand side by side. */
export function Menu<T extends string>({ label, value, options, onChange }: MenuProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
