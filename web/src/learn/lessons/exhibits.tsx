import { t, type MessageKey } from '../../core';
import { Choice } from '../../ui/controls';
import './lessons.css';

interface Props {
  sizes: number[];
  value: number;
  onChange: (rings: number) => void;
}

/** The few numbers of rings that suit a lesson. */
export function Sizes({ sizes, value, onChange }: Props) {
  return (
    <Choice
      label={t('rings')}
      value={String(value)}
      options={sizes.map((size) => [String(size), String(size)])}
      onChange={(size) => onChange(Number(size))}
    />
  );
}

/** Each unbroken stretch of ranks in which a ring is on, as `[first, length]`. */
export function runsOn(stops: { rings: boolean[] }[], ring: number): [number, number][] {
  const runs: [number, number][] = [];
  stops.forEach(({ rings }, rank) => {
    if (!rings[ring - 1]) return;
    const last = runs[runs.length - 1];
    if (last && last[0] + last[1] === rank) last[1] += 1;
    else runs.push([rank, 1]);
  });
  return runs;
}

export function Columns({ names }: { names: MessageKey[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {t(name)}
          </th>
        ))}
      </tr>
    </thead>
  );
}
