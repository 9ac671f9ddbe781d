import { useRef } from 'preact/hooks';
import { t } from '../core';
import { Icon } from './Icon';

/** More than a browser's storage holds. */
const MOST_MEGABYTES = 10;

interface Props {
  label: string;
  onText: (file: string, text: string) => void;
  onFault: (file: string, reason: () => string) => void;
}

/** Brings in a file that this app saved. */
export function FileButton({ label, onText, onFault }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const read = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = '';
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 1e6) {
      return onFault(file.name, () => t('file-large', { limit: MOST_MEGABYTES }));
    }
    file.text().then(
      (text) => onText(file.name, text),
      () => onFault(file.name, () => t('file-unread')),
    );
  };
  return (
    <>
      <button onClick={() => picker.current?.click()}>
        <Icon name="plus" /> {label}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
    </>
  );
}
