import { useEffect, useState } from 'preact/hooks';
import { play, t, type MessageKey, type Task } from '../core';
import { copy } from './files';

/** Copies the shortest list for `task`, in a format of the user's choice. */
export function ListCopier({ task, label }: { task: Task; label: string }) {
  const [format, setFormat] = useState('text');
  const [outcome, setOutcome] = useState<MessageKey>();
  // Fetched now, because a browser allows copying only straight after a tap.
  const [writer, setWriter] = useState(play.ifLoaded);
  useEffect(() => {
    play.load().then(
      () => setWriter(play.ifLoaded),
      () => setOutcome('load-failed'),
    );
  }, []);
  const copyList = () =>
    void copy(`jiulianhuan-${format}.txt`, play().listText(task, format)).then(setOutcome);
  return (
    <div class="row">
      <select
        aria-label={t('list-format')}
        value={format}
        disabled={!writer}
        onChange={(event) => {
          setFormat(event.currentTarget.value);
          setOutcome(undefined);
        }}
      >
        {(writer?.formats() ?? [format]).map((name) => (
          <option key={name} value={name}>
            {t(`format-${name}` as MessageKey)}
          </option>
        ))}
      </select>
      <button disabled={!writer} onClick={copyList}>
        {label}
      </button>
      <span class="soft small outcome" role="status">
        {outcome && t(outcome)}
      </span>
    </div>
  );
}
