// What was found in a text: its one list, or a card for each of several.

import { useState } from 'preact/hooks';
import { t, type CheckView, type RefusedList } from '../core';
import { useBackToClose } from '../shell/history';
import { useArrival } from '../ui/arrival';
import { Icon } from '../ui/Icon';
import { Unjudged } from './Unjudged';
import { Result } from './Result';

interface Props {
  lists: CheckView[];
  refusals: RefusedList[];
  /** The words on the way out. */
  leaving: string;
  onLeave: () => void;
  onLines: (lines: string) => void;
}

export function Lists(props: Props) {
  const { lists, refusals, leaving, onLeave } = props;
  const [opened, setOpened] = useState<number>();
  const isAlone = lists.length + refusals.length === 1;
  const view = lists[isAlone ? 0 : (opened ?? -1)];
  const leave = view && !isAlone ? () => setOpened(undefined) : onLeave;
  useBackToClose(true, onLeave);
  useBackToClose(!isAlone && opened !== undefined, leave);
  if (!view) return <Cards {...props} onOpen={setOpened} />;
  return (
    <Result view={view} leaving={isAlone ? leaving : t('checker-all-lists')} onLeave={leave} />
  );
}

function Cards(props: Props & { onOpen: (index: number) => void }) {
  const { lists, refusals, leaving, onLeave, onLines, onOpen } = props;
  const title = useArrival();
  return (
    <div class="page check-cards">
      <div class="check-verdict">
        <h1 ref={title} tabIndex={-1}>
          {t('checker-found', { count: lists.length + refusals.length })}
        </h1>
        <button onClick={onLeave}>{leaving}</button>
      </div>
      {lists.map((view, index) => (
        <button
          key={view.heading}
          class="check-card"
          data-verdict={view.verdict}
          onClick={() => onOpen(index)}
        >
          <span class="soft small">{view.heading}</span>
          <strong>{view.headline}</strong>
          <span class="soft small">{view.opening}</span>
          <Icon name="right" />
        </button>
      ))}
      {refusals.length > 0 && <h2>{t('checker-unjudged')}</h2>}
      {refusals.map((refused) => (
        <Unjudged key={refused.reason} refused={refused} onLines={onLines} />
      ))}
    </div>
  );
}
