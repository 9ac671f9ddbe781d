import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t, type CheckOptions } from '../core';
import { UNCORRECTED } from '../ui/Field';
import { useOnMount } from '../ui/hooks';
import { NO_OPTIONS, type ListDraft } from './draft';
import { OptionFields } from './OptionFields';

/** A text box with more characters than this takes seconds to lay out. */
const MOST_EDITED = 100_000;

interface Props {
  draft: ListDraft;
  needsOptions: boolean;
  /** The text is shown line by line among the children, so the box would only repeat it. */
  isAsking: boolean;
  progress: ComponentChildren;
  onFiles: (files: File[]) => void;
  /** Why the list was refused. */
  children: ComponentChildren;
}

export function ListForm({ draft, needsOptions, isAsking, progress, onFiles, children }: Props) {
  const { text, stage, ...options } = draft.fields;
  const set = (part: Partial<CheckOptions>) => draft.choose({ ...part, stage: 'editing' });
  const onExample = () =>
    draft.replace({ text: t('checker-example'), ...NO_OPTIONS, stage: 'submitted' });
  const picker = useRef<HTMLInputElement>(null);
  const details = useRef<HTMLDetailsElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);

  const hasOptions = Object.entries(NO_OPTIONS).some(
    ([name, usual]) => options[name as keyof CheckOptions] !== usual,
  );
  useEffect(() => {
    if (details.current && (needsOptions || hasOptions)) details.current.open = true;
  }, [needsOptions, hasOptions]);
  useOnMount(() => {
    if (text && stage === 'editing') box.current?.focus();
  });

  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (!box.current || pasted.length <= MOST_EDITED) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = box.current;
    const joined = text.slice(0, selectionStart) + pasted + text.slice(selectionEnd);
    draft.type({ text: joined, lines: '', stage: 'submitted' });
  };

  return (
    <form
      class="page check-entry"
      onSubmit={(event) => {
        event.preventDefault();
        draft.choose({ stage: 'submitted' });
      }}
    >
      <div>
        <h1>{t('checker-title')}</h1>
        {!isAsking && <p class="soft">{t('checker-hint')}</p>}
      </div>
      {isAsking ? null : text.length > MOST_EDITED ? (
        <div class="callout row apart">
          <p>{t('checker-long')}</p>
          <button
            type="button"
            onClick={() => draft.replace({ text: '', lines: '', stage: 'editing' })}
          >
            {t('checker-clear')}
          </button>
        </div>
      ) : (
        <textarea
          ref={box}
          rows={8}
          value={text}
          {...UNCORRECTED}
          aria-label={t('checker-list')}
          placeholder={t('checker-placeholder')}
          onPaste={paste}
          onInput={(event) =>
            draft.type({ text: event.currentTarget.value, lines: '', stage: 'editing' })
          }
        />
      )}
      {children}
      <div class="check-buttons">
        {isAsking ? (
          <button key="edit" type="button" onClick={() => set({})}>
            {t('checker-edit')}
          </button>
        ) : (
          <button class="primary">{t('checker-go')}</button>
        )}
        <button type="button" onClick={() => picker.current?.click()}>
          {t('checker-file')}
        </button>
        {!text.trim() && (
          <button type="button" onClick={onExample}>
            {t('checker-try')}
          </button>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          onChange={({ currentTarget: input }) => {
            onFiles([...(input.files ?? [])]);
            // So that the same file can be chosen again once it is mended.
            input.value = '';
          }}
        />
      </div>
      {progress}
      <details ref={details}>
        <summary>{t('checker-options')}</summary>
        <OptionFields options={options} onChange={set} />
      </details>
    </form>
  );
}
