// Saves in the browser, as text. The core reads them; one that it cannot is kept aside.

import { signal } from '@preact/signals';
import { t, type PageStorage } from '../core';
import { download } from '../ui/files';
import { dismiss, notify } from './notices';

const PREFIX = 'jiulianhuan.';
const KEPT = 'kept.';

/** The changes that the browser did not take, by group. They last as long as the page. */
const unsaved = new Map<string, { changes: string; isTooLong: boolean }>();
/** Unreadable saves that there was no room to copy. They must stay where they are. */
const immovable = new Set<string>();

type Trouble = 'storage-full' | 'storage-blocked' | 'storage-too-long';
let refusal: Trouble = 'storage-full';
const told = new Set<Trouble>();

/** Once is enough: the guide saves at every move. */
function tellOnce(key: Trouble): void {
  if (!told.has(key)) notify({ id: key, text: () => t(key) });
  told.add(key);
}

let forgets = false;

/** From here on the browser's storage is neither read nor written. */
export function storeNothing(): void {
  forgets = true;
}

/** Undefined where the page may not look. */
function look<T>(read: () => T): T | undefined {
  try {
    return forgets ? undefined : read();
  } catch {
    refusal = 'storage-blocked';
    tellOnce(refusal);
  }
}

type Change = readonly [key: string, text: string | null];

function put([key, text]: Change): void {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

/** All of them, or none. */
function putAll(changes: Change[]): boolean {
  const undo: Change[] = [];
  // Removals go first, to make room for the rest.
  const ordered = [true, false].flatMap((removes) =>
    changes.filter(([, text]) => (text === null) === removes),
  );
  try {
    for (const change of ordered) {
      const before = localStorage.getItem(change[0]);
      put(change);
      undo.push([change[0], before]);
    }
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && /quota/i.test(error.name);
    refusal = isFull ? 'storage-full' : 'storage-blocked';
    try {
      undo.reverse().forEach(put);
    } catch {
      // Another tab has taken the room meanwhile.
    }
    return false;
  }
}

export const storage: PageStorage = {
  read: (name) =>
    immovable.has(name) ? undefined : look(() => localStorage.getItem(PREFIX + name) ?? undefined),
  names: (prefix) =>
    (look(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length)),
  write(names, texts) {
    if (forgets || names.some((name) => immovable.has(name))) return false;
    const isWritten = putAll(names.map((name, index) => [PREFIX + name, texts[index] || null]));
    if (isWritten) askToPersist();
    return isWritten;
  },
  hold(group, changes, isTooLong) {
    if (changes !== undefined) {
      unsaved.set(group, { changes, isTooLong });
      tellOnce(isTooLong ? 'storage-too-long' : refusal);
    } else if (unsaved.delete(group) && unsaved.size === 0) {
      told.forEach(dismiss);
      told.clear();
    }
  },
  held: (group) => unsaved.get(group)?.changes,
  refused: () => [...unsaved].flatMap(([group, { isTooLong }]) => (isTooLong ? [] : group)),
  setAside(name, isNewer) {
    const [key, text] = [PREFIX + name, storage.read(name) ?? ''];
    notify({
      id: key,
      text: () => t(isNewer ? 'save-newer' : 'save-damaged'),
      action: { label: () => t('download'), run: () => download(`${key}.json`, text) },
    });
    const kept = `${PREFIX}${KEPT}${name}.${Date.now()}`;
    if (
      !putAll([
        [key, null],
        [kept, text],
      ])
    )
      immovable.add(name);
  },
};

/** Whether the browser has agreed not to clear this site's storage by itself. */
export const persistent = signal(false);
// Plain http has no `navigator.storage`.
const manager = navigator.storage as Partial<StorageManager> | undefined;
const note = (answer?: Promise<boolean>) =>
  void answer?.then(
    (agreed) => (persistent.value = agreed),
    () => {},
  );
note(manager?.persisted?.());
let asked = false;

/** Firefox asks the user in turn, so this waits until they have done something worth keeping. */
function askToPersist(): void {
  if (asked || (navigator.userActivation as UserActivation | undefined)?.hasBeenActive === false)
    return;
  asked = true;
  note(manager?.persist?.());
}

const RESTORED = 'jiulianhuan-restored';

/** Calls back when what is stored may have changed. Returns a function that stops it. */
export function onStorageChange(changed: () => void): () => void {
  // Another tab's import is an event for each time, and one look does for them all.
  let waiting: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    clearTimeout(waiting);
    waiting = setTimeout(changed);
  };
  // A tab that was frozen has heard no `storage` events.
  const events = ['pageshow', 'visibilitychange', 'focus', RESTORED];
  addEventListener('storage', soon);
  for (const name of events) addEventListener(name, changed);
  return () => {
    clearTimeout(waiting);
    removeEventListener('storage', soon);
    for (const name of events) removeEventListener(name, changed);
  };
}

/** The browser tells only the other tabs. */
export function announceRestore(): void {
  dispatchEvent(new Event(RESTORED));
}

export function keptSaves(): { name: string; text: string }[] {
  const kept = (name: string) => ({
    name: name.slice(KEPT.length),
    text: storage.read(name) ?? '',
  });
  return storage.names(KEPT).map(kept);
}
