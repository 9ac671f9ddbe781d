import { useState } from 'preact/hooks';
import { t, type RecentRow } from '../core';
import { shortDates } from '../ui/dates';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { shelf, type Shelf } from './activity';
import './recent.css';

const FIRST_ROWS = 100;

/** The shelf of the activity on screen. It shows only once there is somewhere to go back to. */
export function Recent() {
  const [open, setOpen] = useState<Shelf>();
  const present = shelf.value;
  return (
    <>
      {present?.hasRecent && (
        <button class="quiet recent" onClick={() => setOpen(present)}>
          <Icon name="recent" /> <span>{t('recent')}</span>
        </button>
      )}
      {present && open && <List of={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function List({ of, onClose }: { of: Shelf; onClose: () => void }) {
  // Read once, so that no row moves under the finger.
  const [rows] = useState(of.rows);
  const [listed, setListed] = useState(FIRST_ROWS);
  const dates = shortDates();
  const choose = (name: string) => {
    onClose();
    of.resume(name);
  };
  return (
    <Dialog title={t('recent')} onClose={onClose}>
      {(['recent-places', 'recent-results'] as const).map((heading) => {
        const shown = rows
          .slice(0, listed)
          .filter((row) => row.isResult === (heading === 'recent-results'));
        return (
          shown.length > 0 && (
            <section key={heading} class="recent-places">
              <h3>{t(heading)}</h3>
              <ul>
                {shown.map((row) => (
                  <Row key={row.name} {...{ row, choose, dates }} setRemoved={of.setRemoved} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {rows.length > listed && (
        <button class="quiet" onClick={() => setListed(listed * 2)}>
          {t('recent-more')}
        </button>
      )}
    </Dialog>
  );
}

interface RowProps extends Pick<Shelf, 'setRemoved'> {
  row: RecentRow;
  dates: Intl.DateTimeFormat;
  choose: (name: string) => void;
}

function Row({ row: { name, label, touched, isResult }, dates, choose, setRemoved }: RowProps) {
  const [isRemoved, setIsRemoved] = useState(false);
  const toggle = () => {
    setRemoved(name, !isRemoved);
    setIsRemoved(!isRemoved);
  };
  return (
    <li>
      <button disabled={isRemoved} onClick={() => choose(name)}>
        {label.task}{' '}
        <small class="soft">
          <span>{isRemoved ? t('recent-removed') : label.reached}</span>{' '}
          {touched && <span>{dates.format(touched)}</span>}
        </small>
      </button>
      {!isResult && (
        <button
          class="quiet"
          aria-label={isRemoved ? undefined : t('recent-remove', { task: label.task })}
          onClick={toggle}
        >
          {isRemoved ? t('recent-undo') : <Icon name="bin" />}
        </button>
      )}
    </li>
  );
}
