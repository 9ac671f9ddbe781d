import { useEffect, useMemo, useState } from 'preact/hooks';
import { full, t, type NamedText } from '../core';
import { useBackToClose } from '../shell/history';
import { browserLocales, language } from '../shell/language';
import { Busy, useBackground } from '../ui/Background';
import { useEffectEvent, useStable } from '../ui/hooks';
import { useListDraft } from './draft';
import { Files } from './Files';
import { ListForm } from './ListForm';
import { Lists } from './Lists';
import { Unjudged } from './Unjudged';
import './check.css';

export function CheckScreen() {
  const draft = useListDraft();
  const { text, stage, ...chosen } = draft.fields;
  const options = useStable(chosen);
  const everyFile = useStable({ ...chosen, lines: '' });
  const submitted = stage === 'submitted';
  const [fileFault, setFileFault] = useState<'long' | 'unreadable'>();
  const [files, setFiles] = useState<NamedText[]>();
  const [isFileOpen, setFileOpen] = useState(false);
  const list = useMemo(() => ({ text, options }), [text, options]);
  useEffect(() => setFileFault(undefined), [list]);
  const edit = () => draft.choose({ stage: 'editing' });
  const check = (text: string) => draft.replace({ text, lines: '', stage: 'submitted' });
  const settle = (lines: string) => draft.choose({ lines, stage: 'submitted' });
  const open = async (picked: File[]) => {
    if (!picked.length) return;
    edit();
    setFileFault(undefined);
    const read = await Promise.all(picked.map(readFile));
    const only = read.length === 1 ? read[0] : undefined;
    setFileOpen(false);
    setFiles(only ? undefined : read);
    if (typeof only?.text === 'string') check(only.text);
    else if (only) setFileFault(picked.some(isTooLong) ? 'long' : 'unreadable');
  };
  useDroppedFiles((dropped) => void open(dropped));
  useBackToClose(files !== undefined, () => setFiles(undefined));

  const work = useBackground('checkList', submitted ? list : undefined);
  const checked = submitted ? work.output : undefined;
  const toFiles = () => (setFileOpen(false), edit());
  if (files && !isFileOpen) {
    return (
      <Files
        files={files}
        options={everyFile}
        onOpen={(text) => (check(text), setFileOpen(true))}
        onLeave={() => setFiles(undefined)}
      />
    );
  }
  if (checked?.kind === 'judged') {
    const leaving = t(files ? 'checker-all-files' : 'checker-edit');
    return <Lists {...checked} leaving={leaving} onLeave={toFiles} onLines={settle} />;
  }
  return (
    <ListForm
      draft={draft}
      needsOptions={checked?.options ?? false}
      isAsking={!!checked?.choice}
      progress={submitted && <Busy work={work} />}
      onFiles={(picked) => void open(picked)}
    >
      {files && (
        <button type="button" onClick={toFiles}>
          {t('checker-all-files')}
        </button>
      )}
      {fileFault && !submitted && (
        <p class="callout" role="alert">
          {t('checker-refused', {
            reason: fileFault === 'long' ? full().listTooLong() : t('checker-unreadable'),
          })}
        </p>
      )}
      {checked && <Unjudged refused={checked} onLines={settle} />}
    </ListForm>
  );
}

const isTooLong = (file: File) => file.size > full().mostListBytes();

async function readFile(file: File): Promise<NamedText> {
  const bytes = isTooLong(file) ? undefined : await file.arrayBuffer().catch(() => undefined);
  const locales = [...browserLocales(), language.value];
  return {
    name: file.name,
    text: bytes ? full().decodeFile(new Uint8Array(bytes), locales) : null,
  };
}

/** A file may be dropped anywhere: left to the browser, a near miss would replace the page. */
function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const open = useEffectEvent(onFiles);
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') open([...event.dataTransfer.files]);
    };
    const events = ['dragover', 'drop'] as const;
    events.forEach((name) => addEventListener(name, handle));
    return () => events.forEach((name) => removeEventListener(name, handle));
  }, []);
}
