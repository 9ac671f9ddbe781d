// How a screen drives its activity. The state, and every decision about it, is in the core.

import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Link, RecentRows, Settings, ShelfView, Visit } from '../core';
import { useEffectEvent, useOnMount, useStable, useWorded } from '../ui/hooks';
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
  // The core changes the session in place, so each change wraps it anew for the hooks to see.
  const [latest, setLatest] = useState(() => ({ session: open() }));
  const { session } = latest;
  /** For anything that is done to the session. */
  const changed = (moved = true) => {
    setLatest({ session });
    if (moved) onChange?.(session);
  };
  const catchUp = useEffectEvent(() => changed(session.catchUp()));
  useLayoutEffect(() => onStorageChange(catchUp), []);
  const chosen = settings();
  const view = useWorded(
    () => latest.session.view(chosen) as ReturnType<S['view']>,
    [latest, chosen],
  );
  const send = (command: Parameters<S['send']>[0], now = Date.now()) => {
    session.send(command, now);
    changed();
  };
  return { session, latest, view, send, changed };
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
  const { session, latest, changed } = activity;
  const { linkFault, offer, hasRecent } = useWorded(() => latest.session.shelf(), [latest]);
  const resume = useEffectEvent((name: string) => {
    session.resume(name, Date.now());
    changed();
  });
  const decline = useEffectEvent(() => {
    session.declineOffer(Date.now());
    changed(false);
  });
  const setRemoved = useEffectEvent((name: string, isRemoved: boolean) => {
    if (isRemoved) session.remove(name);
    else session.undoRemove(name);
    changed(false);
  });

  useOnMount(() => {
    if (linkFault) reportLink(() => session.shelf().linkFault ?? '');
  });
  const offered = useStable(offer);
  useLayoutEffect(() => {
    if (!offered) return;
    const action = { label: () => offered.action, run: () => resume(offered.name) };
    notify({ id: 'offer', text: () => offered.text, action, onDismiss: decline });
    return () => dismiss('offer');
  }, [offered]);
  useLayoutEffect(() => {
    shelf.value = { hasRecent, rows: () => session.recent(), resume, setRemoved };
    return () => void (shelf.value = undefined);
  }, [hasRecent, session]);
  return activity;
}
