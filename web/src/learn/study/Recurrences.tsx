import { t, type Solved } from '../../core';
import { useDraft } from '../../shell/draft';
import type { Params } from '../../shell/link';
import { Outcome, useBackground } from '../../ui/Background';
import { Choice } from '../../ui/controls';
import { Field } from '../../ui/Field';
import { Working } from '../../ui/Working';
import { ClosingQuestion } from '../ClosingQuestion';
import { shortLink } from './shortLink';
import { Plot } from './Plot';
import './study.css';

const EXAMPLES = [
  ['rings', 'f(k) = f(k-1) + 2f(k-2) + 1\nf(1) = 1, f(2) = 2'],
  ['hanoi', 'h(n) = 2h(n-1) + 1\nh(1) = 1'],
  ['fibonacci', 'F(n) = F(n-1) + F(n-2)\nF(1) = 1, F(2) = 1'],
  ['parity', 'a(n) = 2a(n-1) - 1 if n even\na(n) = 2a(n-1) + 2 if n odd\na(1) = 1'],
  ['double', 'a(n) = 4a(n-1) - 4a(n-2)\na(0) = 1, a(1) = 4'],
  ['swing', 'a(n) = -a(n-1) + n\na(0) = 5'],
] as const;

const METHODS = ['class', 'characteristic'] as const;
type Method = (typeof METHODS)[number];

export function Recurrences({ params }: { params: Params }) {
  const { fields, type, replace, choose } = useDraft(
    'recurrences',
    { rule: EXAMPLES[0][1], method: METHODS },
    params,
    ({ rule, method }) =>
      shortLink('recurrences', { rule, ...(method !== METHODS[0] && { method }) }),
  );
  const text = fields.rule;
  const work = useBackground('solveRecurrence', text);
  return (
    <>
      <p>{t('solver-opening')}</p>
      <div class="exhibit">
        <div class="study-buttons" role="group" aria-label={t('study-examples')}>
          {EXAMPLES.map(([name, rule]) => (
            <button
              key={name}
              class="quiet"
              aria-pressed={rule === text}
              onClick={() => replace({ rule })}
            >
              {t(`solver-${name}`)}
            </button>
          ))}
        </div>
        <Field
          label={t('solver-label')}
          rows={3}
          value={text}
          onChange={(rule) => type({ rule })}
        />
      </div>
      <Outcome work={work}>
        {(read) =>
          read.kind === 'choice' ? (
            <div class="exhibit readings" role="group" aria-labelledby="which-reading">
              <p id="which-reading" role="status">
                {t('solver-which', { found: read.found })}
              </p>
              {read.readings.map(([reading, rule]) => (
                <button key={reading} onClick={() => type({ rule })}>
                  {reading}
                </button>
              ))}
            </div>
          ) : (
            <Solution {...read} method={fields.method} onMethod={(method) => choose({ method })} />
          )
        }
      </Outcome>
      <ClosingQuestion lesson="recurrences" />
    </>
  );
}

function Solution({
  notes,
  given,
  points,
  axis,
  working,
  characteristic,
  method,
  onMethod,
}: Solved & { method: Method; onMethod: (method: Method) => void }) {
  return (
    <>
      {notes.length > 0 && (
        <ul class="reading-notes soft small">
          {notes.map((note, at) => (
            <li key={at}>{note}</li>
          ))}
        </ul>
      )}
      <Working level={2} lines={given} />
      <Plot points={points} axis={axis} />
      {characteristic && (
        <Choice
          label={t('solver-method')}
          value={method}
          options={METHODS.map((name) => [name, t(`solver-${name}`)])}
          onChange={onMethod}
        />
      )}
      <Working level={2} lines={(method === 'characteristic' && characteristic) || working} />
    </>
  );
}
