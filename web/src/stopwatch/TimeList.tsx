import { useRef, useState } from 'preact/hooks';
import { t, type StopwatchSession, type TimerCommand } from '../core';
import { StorageNote } from '../shell/Backup';
import { shortDates } from '../ui/dates';
import { FileButton } from '../ui/FileButton';
import { download } from '../ui/files';
import { Icon } from '../ui/Icon';
import { PastedFile } from '../ui/PastedFile';
import { Progress } from './Progress';
import { Splits } from './Splits';
import type { Timing } from './timing';

type Files = Pick<StopwatchSession, 'timesFile' | 'timesCsv'>;

export function TimeList({ view: timer, send, session }: Timing & { session: Files }) {
  const { standing: view, deleted } = timer;
  const [unread, setUnread] = useState<{ file: string; reason: () => string }>();
  const [justChanged, setJustChanged] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  const dates = shortDates();

  /** The button that was pressed goes, and the focus must not go with it. */
  const change = (command: TimerCommand) => {
    setUnread(undefined);
    setJustChanged(true);
    send(command);
    title.current?.focus({ preventScroll: true });
  };
  const imported = unread
    ? t('times-refused', { ...unread, reason: unread.reason() })
    : timer.imported;

  const figures = [
    ['times-best', view.best],
    ['times-of-five', view.ofFive],
    ['times-of-twelve', view.ofTwelve],
  ] as const;
  return (
    <section class="times">
      <h2 ref={title} tabIndex={-1}>
        {t('times-list', { list: timer.title })}
      </h2>
      <dl class="scores">
        {figures.map(([name, time]) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{time ?? '–'}</dd>
          </div>
        ))}
      </dl>
      <p>{view.aim}</p>
      {view.chart && <Progress chart={view.chart} />}
      <p class="soft small">{t(view.rows.length ? 'times-about' : 'times-none')}</p>
      <ol class="times-rows">
        {view.rows.map(({ id, time, dnf, ...row }, index) => (
          <li key={JSON.stringify(id)}>
            <div>
              <b class={dnf ? 'dnf' : undefined}>{time}</b>{' '}
              {row.best && <small>{t('times-best')}</small>}
              <p class="soft">
                {[dates.format(row.started), row.round].filter(Boolean).join(' · ')}
              </p>
            </div>
            <button
              class="quiet"
              aria-label={t('times-mark', { time })}
              aria-pressed={dnf}
              onClick={() => send({ mark: [id, !dnf] })}
            >
              {t('times-dnf')}
            </button>
            <button
              class="quiet"
              aria-label={t('times-delete', { time })}
              onClick={() => change({ delete: id })}
            >
              <Icon name="close" />
            </button>
            {row.stretches.length > 0 && <Splits stretches={row.stretches} open={index === 0} />}
          </li>
        ))}
      </ol>
      <div class={justChanged ? 'times-said fresh' : 'times-said'} role="status">
        {deleted && (
          <div key={deleted} class="callout row apart">
            {deleted}
            <button class="quiet" onClick={() => change('undoDelete')}>
              {t('times-undo')}
            </button>
          </div>
        )}
      </div>
      <div class="row">
        <button
          disabled={!timer.canExport}
          onClick={() => download('jiulianhuan-times.json', session.timesFile())}
        >
          <Icon name="download" /> {t('times-export')}
        </button>
        <button
          disabled={!timer.canExport}
          onClick={() => download('jiulianhuan-times.csv', session.timesCsv())}
        >
          <Icon name="download" /> {t('times-export-csv')}
        </button>
        <FileButton
          label={t('times-import')}
          onText={(name, text) => change({ import: { name, text } })}
          onFault={(file, reason) => setUnread({ file, reason })}
        />
        {view.count > view.rows.length && (
          <button class="quiet" onClick={() => send('listMore')}>
            {t('times-more')}
          </button>
        )}
      </div>
      <PastedFile
        label={t('times-import')}
        onText={(name, text) => change({ import: { name, text } })}
      />
      <div role="status">
        {imported && (
          <div class="callout times-imported">
            {imported}
            {!unread &&
              timer.addedTo.map(([choose, text]) => (
                <button key={text} class="quiet" onClick={() => send({ choose })}>
                  {text} <Icon name="right" />
                </button>
              ))}
          </div>
        )}
      </div>
      <StorageNote />
    </section>
  );
}
