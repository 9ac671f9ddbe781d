import { useState } from 'preact/hooks';
import { core, t, type CheckView } from '../core';
import { Puzzle } from '../puzzle/Puzzle';
import { href, taskParams } from '../shell/link';
import { useArrival } from '../ui/arrival';
import { Icon } from '../ui/Icon';
import { ListCopier } from '../ui/ListCopier';
import { MarkedText } from './MarkedText';

interface Props {
  view: CheckView;
  /** The words on the way out. */
  leaving: string;
  onLeave: () => void;
}

export function Result({ view, leaving, onLeave }: Props) {
  const [chosen, setChosen] = useState(0);
  const { problems, repaired, verdict } = view;
  const total = problems.length;
  const problem = problems[chosen];
  const standing = problem ? problem.standing : view.end;
  const step = (by: number) => setChosen((index) => (index + by + total) % total);

  const title = useArrival();

  return (
    <div class="page check-result">
      <div class="check-verdict">
        <h1 ref={title} tabIndex={-1} data-verdict={verdict}>
          {view.headline}
        </h1>
        <button onClick={onLeave}>{leaving}</button>
      </div>

      <section class="check-point">
        {standing && (
          <figure>
            <Puzzle state={standing.rest.from} next={standing.next ?? undefined} moveMs={0} />
            <figcaption class="soft small">
              {t(problem ? 'checker-before' : 'checker-end')}
            </figcaption>
          </figure>
        )}
        {problem && (
          <div class="callout check-problem" aria-live="polite" aria-atomic="true">
            <h2>{problem.title}</h2>
            <p>{problem.why}</p>
            <strong>{problem.remedy}</strong>
          </div>
        )}
        <div class="row apart">
          {total > 1 && (
            <div class="check-pager">
              <button class="quiet" aria-label={t('checker-previous')} onClick={() => step(-1)}>
                <Icon name="left" />
              </button>
              <span class="soft small">
                {chosen + 1} / {total}
              </span>
              <button class="quiet" aria-label={t('checker-next')} onClick={() => step(1)}>
                <Icon name="right" />
              </button>
            </div>
          )}
          {standing?.next && (
            <a class="button primary" href={href('guide', taskParams(standing.rest))}>
              {t('checker-guide')}
            </a>
          )}
        </div>
      </section>

      <section class="check-list">
        <MarkedText pieces={view.pieces} chosen={chosen} onChoose={setChosen} />
        {view.closing.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {!repaired && (
          <p class="soft">{t('checker-too-many-rings', { limit: core.mostRings() })}</p>
        )}
        {repaired && verdict !== 'shortest' && (
          <>
            <h2>{t('checker-repaired')}</h2>
            <ListCopier task={repaired} label={t('checker-copy')} />
          </>
        )}
        {view.notes.length > 0 && (
          <>
            <h2>{t('checker-notes')}</h2>
            <ul>
              {view.notes.map((note) => (
                <li>{note}</li>
              ))}
            </ul>
          </>
        )}
        <dl class="soft small">
          <dt>{t('check-task')}</dt>
          <dd>{view.task}</dd>
          <dt>{t('check-reading')}</dt>
          <dd>{view.reading}</dd>
        </dl>
      </section>
    </div>
  );
}
