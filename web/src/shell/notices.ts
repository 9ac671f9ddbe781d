import { signal } from '@preact/signals';

export interface Notice {
  /** One notice with each id is shown at a time. */
  id: string;
  /** A function, so that it follows a change of language. */
  text: () => string;
  action?: { label: () => string; run: () => void };
  onDismiss?: () => void;
}

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ id }) => id !== notice.id), notice];
}

export function dismiss(id: string): void {
  if (notices.peek().some((notice) => notice.id === id)) {
    notices.value = notices.peek().filter((notice) => notice.id !== id);
  }
}
