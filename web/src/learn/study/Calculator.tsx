import { useEffect, useMemo, useState } from 'preact/hooks';
import { t, type Calculation } from '../../core';
import { useDraft } from '../../shell/draft';
import { href, taskParams, type Params } from '../../shell/link';
import { Busy, Outcome, useBackground } from '../../ui/Background';
import { Choice, Switch } from '../../ui/controls';
import { Field } from '../../ui/Field';
import { download } from '../../ui/files';
import { useEffectEvent } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';
import { Working } from '../../ui/Working';
import { shortLink } from './shortLink';
import './study.css';

const METHODS = ['gray', 'gros', 'wallis', 'grains'] as const;

const BLANK = {
  from: '',
  to: '',
  n: '',
  method: METHODS,
  paired: ['0', '1', 'false', 'true'],
} as const;

const isOn = (flag: string) => flag === '1' || flag === 'true';

export function Calculator({ params }: { params: Params }) {
  const { fields, choose } = useDraft('calculator', BLANK, params, ({ paired, ...typed }) =>
    shortLink('calculator', { ...typed, paired: isOn(paired) ? '1' : undefined }),
  );
  const { from, to, n, method, paired } = fields;
  const asked = useMemo(
    () => ({ from, to, rings: n, method, paired: isOn(paired) }),
    [from, to, n, method, paired],
  );
  const [saving, setSaving] = useState(false);
  const change: typeof choose = (part) => {
    setSaving(false);
    choose(part);
  };
  const work = useBackground('calculate', asked);

  return (
    <>
      <div class="exhibit">
        <div class="calculator-fields">
          <Field
            label={t('calculator-from')}
            placeholder={t('calculator-all-on')}
            value={asked.from}
            onChange={(from) => change({ from })}
          />
          <Field
            label={t('calculator-to')}
            placeholder={t('calculator-auto')}
            value={asked.to}
            onChange={(to) => change({ to })}
          />
          <Field
            label={t('rings')}
            placeholder={t('calculator-auto')}
            numeric
            value={asked.rings}
            onChange={(n) => change({ n })}
          />
        </div>
        <p class="soft small">{t('calculator-spellings')}</p>
        <Choice
          label={t('calculator-method')}
          value={asked.method}
          options={METHODS.map((method) => [method, t(`calculator-${method}`)])}
          onChange={(method) => change({ method })}
        />
        <Switch
          label={t('paired')}
          value={asked.paired}
          onChange={(paired) => change({ paired: paired ? '1' : '0' })}
        />
      </div>
      <Outcome work={work}>
        {({ title, moves, exact, time, task, working }) => (
          <>
            <div class="calculator-count" role="status">
              <p class="soft">{title}</p>
              <h2>{moves}</h2>
              <p class="soft">{time}</p>
            </div>
            <div class="study-buttons middle">
              {task && (
                <a class="button" href={href('guide', taskParams(task))}>
                  {t('calculator-follow')}
                </a>
              )}
              {!exact && !saving && (
                <button onClick={() => setSaving(true)}>
                  <Icon name="download" />
                  {t('calculator-digits')}
                </button>
              )}
              {saving && <Saving asked={asked} onSaved={() => setSaving(false)} />}
            </div>
            <Working lines={working} />
          </>
        )}
      </Outcome>
    </>
  );
}

function Saving({ asked, onSaved }: { asked: Calculation; onSaved: () => void }) {
  const work = useBackground('everyDigit', asked);
  const save = useEffectEvent((digits: string) => {
    download('moves.txt', `${digits}\n`);
    onSaved();
  });
  useEffect(() => {
    if (work.output !== undefined) save(work.output);
  }, [work.output]);
  return <Busy work={work} />;
}
