import { useState } from 'preact/hooks';
import { t, type RecentRow } from '../core';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { shelf, type Shelf } from './activity';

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
  const choose = (name: string) => {
    onClose();
    of.resume(name);
  };
  return (
    <Dialog title={t('recent-title')} onClose={onClose}>
      <ul class="recent-places">
        {rows.slice(0, listed).map((row) => (
          <Row key={row.name} {...{ row, choose }} setRemoved={of.setRemoved} />
        ))}
      </ul>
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
  choose: (name: string) => void;
}

function Row({ row: { name, label, isResult }, choose, setRemoved }: RowProps) {
  const [isRemoved, setIsRemoved] = useState(false);
  const toggle = () => {
    setRemoved(name, !isRemoved);
    setIsRemoved(!isRemoved);
  };
  return (
    <li>
      <button disabled={isRemoved} onClick={() => choose(name)}>
        <span>
          {label.task} <small class="soft">{isRemoved ? t('recent-removed') : label.reached}</small>
        </span>
        <Icon name={isResult ? 'check' : 'right'} />
      </button>
      {!isResult && (
        <button
          class="quiet"
          aria-label={isRemoved ? t('recent-undo') : t('recent-remove', { task: label.task })}
          onClick={toggle}
        >
          <Icon name={isRemoved ? 'restart' : 'bin'} />
        </button>
      )}
    </li>
  );
}
