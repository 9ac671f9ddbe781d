import { Fragment } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { full, t, type LineChoice } from '../core';

interface Props {
  choice: LineChoice;
  onCheck: (lines: string) => void;
}

/** The text with its moves marked. A tap says whether a line is one. */
export function LinePicker({ choice, onCheck }: Props) {
  const [lines, setLines] = useState(choice.lines);
  const [changed, setChanged] = useState<Record<number, boolean>>({});
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const doubt = box.current?.querySelector<HTMLElement>('.doubt');
    if (doubt) box.current?.scrollTo({ top: doubt.offsetTop - box.current.clientHeight / 3 });
  }, []);
  const mark = (line: number, isMove: boolean) => {
    setChanged({ ...changed, [line]: isMove });
    setLines(full().markLine(lines, line, isMove));
  };

  return (
    <>
      <p class="soft small">{t('checker-tap-lines')}</p>
      <div class="check-lines" ref={box} role="group" aria-label={t('checker-your-list')}>
        {choice.rows.map((row) => {
          const isMove = changed[row.number] ?? row.isMove;
          return (
            <Fragment key={row.number}>
              {row.isAfterGap && <span class="left-out">{t('checker-left-out')}</span>}
              <button
                type="button"
                class={row.isInDoubt ? 'doubt' : undefined}
                aria-pressed={isMove}
                onClick={() => mark(row.number, !isMove)}
              >
                <span class="soft small">{row.number}</span>
                <span>{row.text}</span>
                <span class="small">{t(isMove ? 'checker-is-move' : 'checker-no-move')}</span>
              </button>
            </Fragment>
          );
        })}
      </div>
      <button type="button" class="primary" disabled={!lines} onClick={() => onCheck(lines)}>
        {t('checker-go-marked')}
      </button>
    </>
  );
}
