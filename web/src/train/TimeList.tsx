import { useRef, useState } from 'preact/hooks';
import { t, type TimerCommand, type TimerView } from '../core';
import { StorageNote } from '../shell/Backup';
import { language } from '../shell/settings';
import { FileButton } from '../ui/FileButton';
import { Icon } from '../ui/Icon';

const ROWS_AT_ONCE = 12;

interface Props {
  timer: TimerView;
  send: (command: TimerCommand) => void;
  onExport: () => void;
}

export function TimeList({ timer, send, onExport }: Props) {
  const { rings, times: view, deleted } = timer;
  const [listed, setListed] = useState(ROWS_AT_ONCE);
  const [unread, setUnread] = useState<{ file: string; reason: () => string }>();
  const [justChanged, setJustChanged] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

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
              onClick={() => change({ delete: row.solve })}
            >
              <Icon name="close" />
            </button>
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
        <button disabled={!timer.canExport} onClick={onExport}>
          <Icon name="download" /> {t('times-export')}
        </button>
        <FileButton
          label={t('times-import')}
          onText={(name, text) => change({ import: { name, text } })}
          onFault={(file, reason) => setUnread({ file, reason })}
        />
        {view.rows.length > listed && (
          <button class="quiet" onClick={() => setListed(listed * 2)}>
            {t('times-more')}
          </button>
        )}
      </div>
      <div role="status">{imported && <p class="callout">{imported}</p>}</div>
      <StorageNote />
    </section>
  );
}
