import { useEffect, useMemo, useState } from 'preact/hooks';
import { full, t } from '../core';
import { browserLocales, language } from '../shell/language';
import { Busy, useBackground } from '../ui/Background';
import { useEffectEvent, useStable } from '../ui/hooks';
import { useListDraft } from './draft';
import { ListForm } from './ListForm';
import { Lists } from './Lists';
import { Unjudged } from './Unjudged';
import './check.css';

export function CheckScreen() {
  const draft = useListDraft();
  const { text, stage, ...chosen } = draft.fields;
  const options = useStable(chosen);
  const submitted = stage === 'submitted';
  const [fileFault, setFileFault] = useState<'long' | 'unreadable'>();
  const list = useMemo(() => ({ text, options }), [text, options]);
  useEffect(() => setFileFault(undefined), [list]);
  const edit = () => draft.choose({ stage: 'editing' });
  const open = (file?: File) => {
    if (!file) return;
    edit();
    setFileFault(undefined);
    if (file.size > full().mostListBytes()) return setFileFault('long');
    file.arrayBuffer().then(
      (bytes) =>
        draft.replace({
          text: full().decodeFile(new Uint8Array(bytes), [...browserLocales(), language.value]),
          stage: 'submitted',
        }),
      () => setFileFault('unreadable'),
    );
  };
  useDroppedFile(open);

  const work = useBackground('checkList', submitted ? list : undefined);
  const checked = submitted ? work.output : undefined;
  if (checked?.kind === 'judged') {
    return <Lists lists={checked.lists} refusals={checked.refusals} onEdit={edit} />;
  }
  return (
    <ListForm
      draft={draft}
      needsOptions={checked?.options ?? false}
      progress={submitted && <Busy work={work} />}
      onFile={open}
    >
      {fileFault && !submitted && (
        <p class="callout" role="alert">
          {t('checker-refused', {
            reason: fileFault === 'long' ? full().listTooLong() : t('checker-unreadable'),
          })}
        </p>
      )}
      {checked && <Unjudged refused={checked} />}
    </ListForm>
  );
}

/** A file may be dropped anywhere: left to the browser, a near miss would replace the page. */
function useDroppedFile(onFile: (file?: File) => void): void {
  const open = useEffectEvent(onFile);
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
