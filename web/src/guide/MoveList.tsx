import { useEffect, useRef, useState } from 'preact/hooks';
import { core, t, type Task } from '../core';
import { Dots } from '../puzzle/Puzzle';
import { href, taskParams } from '../shell/link';
import { Dialog } from '../ui/Dialog';
import { ListCopier } from '../ui/ListCopier';

/** The nine rings fit one page; twenty take two thousand, so only one is ever drawn. */
const PAGE = 352;

interface Props {
  task: Task;
  done: number;
  total: number;
  onJump: (done: number) => void;
  onClose: () => void;
}

export function MoveList({ task, done, total, onJump, onClose }: Props) {
  const [skip, setSkip] = useState(
    Math.floor(Math.max(0, Math.min(done, total - 1)) / PAGE) * PAGE,
  );
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    (
      list.current?.querySelector('[aria-current]') ?? list.current?.firstElementChild
    )?.scrollIntoView({ block: 'center' });
  }, [skip]);
  const jump = (step: number) => {
    onJump(step - 1);
    onClose();
  };

  return (
    <Dialog title={t('list')} onClose={onClose}>
      <div class="list-tools">
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            jump(Number(new FormData(event.currentTarget).get('step')));
          }}
        >
          <input
            name="step"
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={total}
            aria-label={t('list-jump')}
            placeholder={t('list-jump')}
          />
          <button>{t('list-go')}</button>
        </form>
        <ListCopier task={task} label={t('copy')} />
      </div>
      <p class="soft small">
        {t('list-groups')} <a href={href('print', taskParams(task))}>{t('list-print')}</a>
      </p>
      {skip > 0 && <button onClick={() => setSkip(skip - PAGE)}>{t('list-earlier')}</button>}
      <ol class="move-list" ref={list}>
        {core.listRows(task, skip, PAGE).map(({ step, move, rings, endsGroup, forGood }) => (
          <li key={step} class={endsGroup ? 'ends-group' : undefined}>
            <button
              aria-current={step === done + 1 ? 'step' : undefined}
              onClick={() => jump(step)}
            >
              <span class="soft">{step}</span>
              <span>
                {move.name} {forGood && <small>{t('list-for-good')}</small>}
              </span>
              <Dots rings={rings} />
            </button>
          </li>
        ))}
      </ol>
      {skip + PAGE < total && (
        <button onClick={() => setSkip(skip + PAGE)}>{t('list-later')}</button>
      )}
    </Dialog>
  );
}
