// How a screen drives its activity. The state, and every decision about it, is in the core.

import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  spoken,
  type Link,
  type RecentRows,
  type Settings,
  type ShelfView,
  type Visit,
} from '../core';
import { asLink, reportLink, link, rewriteLink, type Params } from './link';
import { dismiss, notify } from './notices';
import { settings } from './settings';
import { onStorageChange } from './storage';

interface Session {
  send(command: never, now: number): void;
  catchUp(): boolean;
  view(settings: Settings): unknown;
}

interface ShelvedSession extends Session {
  link(): Link;
  shelf(): ShelfView;
  recent(): RecentRows;
  resume(name: string, now: number): void;
  declineOffer(now: number): void;
  remove(name: string): void;
  undoRemove(name: string): void;
}

/** `onChange` follows each command, and each move that another tab makes. */
export function useActivity<S extends Session>(open: () => S, onChange?: (session: S) => void) {
  const [session] = useState(open);
  const [changes, setChanges] = useState(0);
  /** For anything that is done to the session. */
  const changed = (moved = true) => {
    setChanges((count) => count + 1);
    if (moved) onChange?.(session);
  };
  useLayoutEffect(() => onStorageChange(() => changed(session.catchUp())), []);
  const view = useMemo(
    () => session.view(settings()) as ReturnType<S['view']>,
    [changes, settings(), spoken()],
  );
  const send = (command: Parameters<S['send']>[0], now = Date.now()) => {
    session.send(command, now);
    changed();
  };
  return { session, view, send, changed };
}

export interface Shelf {
  hasRecent: boolean;
  rows: () => RecentRows;
  resume: (name: string) => void;
  setRemoved: (name: string, isRemoved: boolean) => void;
}

/** That of the activity on screen, for the header to list. */
export const shelf = signal<Shelf | undefined>(undefined);

/** An activity that links lead to. `address` makes the link of its place that of the screen. */
export function useShelvedActivity<S extends ShelvedSession>(
  open: (visit: Visit) => S,
  params: Params,
  address: (place: Params) => Params = (place) => place,
) {
  const [{ visit, revisit }] = useState(() => link.peek());
  const activity = useActivity(
    () => open({ link: asLink(params), revisit, now: Date.now() }),
    (session) => {
      // A game is paused as its screen is left, when the address is already another's.
      if (link.peek().visit === visit) rewriteLink(address(Object.fromEntries(session.link())));
    },
  );
  const { session, view, changed } = activity;
  const { linkFault, offer, hasRecent } = useMemo(() => session.shelf(), [view]);
  const resume = (name: string) => {
    session.resume(name, Date.now());
    changed();
  };

  useLayoutEffect(() => {
    if (linkFault) reportLink(() => session.shelf().linkFault ?? '');
  }, []);
  useLayoutEffect(() => {
    if (!offer) return;
    notify({
      id: 'offer',
      text: () => offer.text,
      action: { label: () => offer.action, run: () => resume(offer.name) },
      onDismiss: () => {
        session.declineOffer(Date.now());
        changed(false);
      },
    });
    return () => dismiss('offer');
  }, [offer?.name, offer?.text]);
  useLayoutEffect(() => {
    const setRemoved = (name: string, isRemoved: boolean) => {
      if (isRemoved) session.remove(name);
      else session.undoRemove(name);
      changed(false);
    };
    shelf.value = { hasRecent, rows: () => session.recent(), resume, setRemoved };
    return () => void (shelf.value = undefined);
  }, [hasRecent]);
  return activity;
}
