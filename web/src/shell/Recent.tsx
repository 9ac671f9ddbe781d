import { useState } from 'preact/hooks';
import { t } from '../core';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { recent } from './activity';

/** The shelf of the activity on screen. It shows only once there is somewhere to go back to. */
export function Recent() {
  const [open, setOpen] = useState(false);
  const { places = [], resume } = recent.value ?? {};
  if (places.length === 0) return null;
  const choose = (index: number) => {
    setOpen(false);
    resume?.(index);
  };
  return (
    <>
      <button class="quiet recent" onClick={() => setOpen(true)}>
        <Icon name="recent" /> <span>{t('recent')}</span>
      </button>
      {open && (
        <Dialog title={t('recent-title')} onClose={() => setOpen(false)}>
          <ul class="recent-places">
            {places.map(({ task, reached }, index) => (
              <li key={index}>
                <button onClick={() => choose(index)}>
                  <span>
                    {task} <small class="soft">{reached}</small>
                  </span>
                  <Icon name="right" />
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
