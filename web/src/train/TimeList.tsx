import { useRef, useState } from 'preact/hooks';
import { play, reasonOf, t, type TimesRow, type TimesView } from '../core';
import { language } from '../shell/settings';
import { download } from '../ui/files';
import { Icon } from '../ui/Icon';
import { changeTimes, times } from './store';

const ROWS_AT_ONCE = 12;
/** More than a browser's storage holds. */
const MOST_MEGABYTES = 10;

export function TimeList({ rings, view }: { rings: number; view: TimesView }) {
  const [listed, setListed] = useState(ROWS_AT_ONCE);
  const [said, setSaid] = useState<{ text: string; deleted?: TimesRow }>();
  const picker = useRef<HTMLInputElement>(null);
  const title = useRef<HTMLHeadingElement>(null);
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  const remove = (row: TimesRow) => {
    changeTimes((kept) => play().timesWithout(kept, row.solve));
    setSaid({ text: t('times-deleted', { time: row.time }), deleted: row });
    title.current?.focus({ preventScroll: true });
  };
  const restore = ({ solve }: TimesRow) => {
    changeTimes((kept) => play().mergedTimes(kept, { solves: [solve] }));
    setSaid(undefined);
    title.current?.focus({ preventScroll: true });
  };
  const bringIn = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const text = await textOf(file);
      changeTimes((kept) => {
        const imported = play().importTimes(kept, text);
        setSaid({ text: imported.message });
        return imported.times;
      });
    } catch (error) {
      setSaid({ text: t('times-refused', { file: file.name, reason: reasonOf(error) }) });
    }
    // So that the same file can be chosen again.
    input.value = '';
  };

  const figures = [
    ['times-best', view.best],
    ['times-of-five', view.ofFive],
    ['times-of-twelve', view.ofTwelve],
  ] as const;
  const deleted = said?.deleted;
  return (
    <section class="times">
      <h2 ref={title} tabIndex={-1}>
        {t('times-list', { count: rings })}
      </h2>
      <dl class="scores">
        {figures.map(([name, time]) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{time ?? '–'}</dd>
          </div>
        ))}
      </dl>
      <p class="soft small">
        {view.rows.length ? t('times-about') : t('times-none', { count: rings })}
      </p>
      <ol class="times-rows">
        {view.rows.slice(0, listed).map((row) => (
          <li key={`${row.solve.started} ${row.solve.ms}`}>
            <b>{row.time}</b>
            {row.best && <small>{t('times-best')}</small>}
            <span class="soft small">{dates.format(row.solve.started)}</span>
            <button
              class="quiet"
              aria-label={t('times-delete', { time: row.time })}
              onClick={() => remove(row)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      <div class="row">
        <button
          disabled={!times.value.solves.length}
          onClick={() => download('jiulianhuan-times.json', play().sealTimes(times.value))}
        >
          <Icon name="download" /> {t('times-export')}
        </button>
        <button onClick={() => picker.current?.click()}>
          <Icon name="plus" /> {t('times-import')}
        </button>
        {view.rows.length > listed && (
          <button class="quiet" onClick={() => setListed(listed * 2)}>
            {t('times-more')}
          </button>
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={(e) => void bringIn(e.currentTarget)} />
      <div class="times-said" role="status">
        {said && (
          <div class="callout row apart">
            {said.text}
            {deleted && (
              <button class="quiet" onClick={() => restore(deleted)}>
                {t('times-undo')}
              </button>
            )}
          </div>
        )}
      </div>
    </section>
  );
}

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(t('times-file-large', { limit: MOST_MEGABYTES }));
  }
  return file.text().catch(() => Promise.reject(new Error(t('times-file-unread'))));
}
