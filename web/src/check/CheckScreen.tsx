import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { full, t, type CheckOptions } from '../core';
import { Busy, useBackground } from '../ui/Background';
import { decode } from './decode';
import { ListForm } from './ListForm';
import { MarkedText } from './MarkedText';
import { Result } from './Result';
import './check.css';

export interface Draft {
  text: string;
  options: CheckOptions;
  /** Whether it has been checked since it was last changed. */
  submitted: boolean;
}

const NO_OPTIONS: CheckOptions = { from: '', to: '', twelve: 'either' };

/** Outside the screen, so that it is still there after a visit to the guide. */
const draft = signal<Draft>({ text: '', options: NO_OPTIONS, submitted: false });

export function CheckScreen() {
  const current = draft.value;
  const [fileFault, setFileFault] = useState<'long' | 'unreadable'>();
  const change = (part: Partial<Draft>) => {
    setFileFault(undefined);
    draft.value = { ...draft.peek(), submitted: false, ...part };
  };
  const open = (file?: File) => {
    if (!file) return;
    change({});
    if (file.size > full().mostListBytes()) return setFileFault('long');
    file.arrayBuffer().then(
      (bytes) => change({ text: decode(new Uint8Array(bytes)), submitted: true }),
      () => setFileFault('unreadable'),
    );
  };
  useDroppedFile(open);

  const work = useBackground('checkList', current.submitted ? current : undefined);
  const checked = current.submitted ? work.output : undefined;
  if (checked?.kind === 'judged') {
    return <Result view={checked} onEdit={() => change({})} />;
  }
  const reason = fileFault
    ? t('checker-refused', {
        reason: fileFault === 'long' ? full().listTooLong() : t('checker-unreadable'),
      })
    : checked?.reason;
  return (
    <ListForm
      draft={current}
      needsOptions={checked?.options ?? false}
      progress={current.submitted && <Busy work={work} />}
      onChange={change}
      onFile={open}
      onExample={() => change({ text: t('checker-example'), options: NO_OPTIONS, submitted: true })}
    >
      {reason && (
        <p class="callout" role="alert">
          {reason}
        </p>
      )}
      {checked && checked.pieces.length > 0 && <MarkedText pieces={checked.pieces} chosen={0} />}
    </ListForm>
  );
}

/** A file may be dropped anywhere: left to the browser, a near miss would replace the page. */
function useDroppedFile(open: (file?: File) => void): void {
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') open(event.dataTransfer.files[0]);
    };
    const events = ['dragover', 'drop'] as const;
    events.forEach((name) => addEventListener(name, handle));
    return () => events.forEach((name) => removeEventListener(name, handle));
  }, []);
}
