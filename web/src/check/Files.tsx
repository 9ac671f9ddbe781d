// Several files, such as a class hands in: a card for each.

import { useMemo } from 'preact/hooks';
import { t, type CheckOptions, type NamedText } from '../core';
import { useArrival } from '../ui/arrival';
import { Busy, useBackground } from '../ui/Background';
import { Icon } from '../ui/Icon';

interface Props {
  files: NamedText[];
  options: CheckOptions;
  onOpen: (text: string) => void;
  onLeave: () => void;
}

export function Files({ files, options, onOpen, onLeave }: Props) {
  const input = useMemo(() => ({ files, options }), [files, options]);
  const work = useBackground('checkFiles', input);
  const title = useArrival();
  return (
    <div class="page check-cards">
      <div class="check-verdict">
        <h1 ref={title} tabIndex={-1}>
          {t('checker-files', { count: files.length })}
        </h1>
        <button onClick={onLeave}>{t('checker-leave-files')}</button>
      </div>
      <Busy work={work} />
      {work.output?.disagreement && (
        <p class="callout">
          {work.output.disagreement} {t('checker-give-task')}
        </p>
      )}
      {work.output?.rows.map(([verdict, headline, fault], index) => {
        const { name, text } = files[index] ?? {};
        return (
          <button
            class="check-card"
            data-verdict={verdict ?? 'none'}
            disabled={typeof text !== 'string'}
            onClick={() => onOpen(text ?? '')}
          >
            <span class="soft small">{name}</span>
            <strong>{headline}</strong>
            <span class="soft small">{fault}</span>
            <Icon name="right" />
          </button>
        );
      })}
    </div>
  );
}
