import { useState } from 'preact/hooks';
import { full, t, type Card as CardView, type Edit, type Editor, type Task } from '../core';
import { MirrorButton } from '../puzzle/Puzzle';
import { addressOf, reach } from '../share/address';
import { QrCode } from '../share/QrCode';
import { useDraft } from '../shell/draft';
import { placeParams, taskParams, type Params } from '../shell/link';
import { settings } from '../shell/settings';
import { Field } from '../ui/Field';
import { Refusal } from '../ui/Refusal';
import { TaskEditor } from '../ui/TaskEditor';
import { attempt, NO_TASK, PrintButton, useTask } from './paper';
import { Sketch } from './Sketch';

const BLANK = { ...NO_TASK, first: '', last: '' };

export function Card({ params }: { params: Params }) {
  const { fields, choose } = useDraft('card', BLANK, params, (fields) => fields);
  const { first, last } = fields;
  const task = useTask(fields);
  // The draft has the task; only the editor knows whether its start was drawn at random.
  const [edited, setEdited] = useState<Editor>();
  const [hasTyped, setHasTyped] = useState(false);
  const isCurrent = edited && JSON.stringify(edited.task) === JSON.stringify(task);
  const editor = isCurrent ? edited : full().taskEditor(task);
  const edit = (edit: Edit) => {
    const next = full().edited(editor, edit, Date.now());
    setEdited(next);
    setHasTyped(false);
    choose({ ...BLANK, ...taskParams(next.task) });
  };
  const view = full().editorView(editor);
  const card = attempt(() => full().solutionCard(task, first, last));
  const total = view.moves;
  const limit = full().mostCardMoves();
  // Fields that a link filled in stay while they are emptied and typed in again.
  const ranged = total > limit || first + last !== '' || hasTyped;
  const chooseRange = (range: Partial<typeof BLANK>) => {
    setHasTyped(true);
    choose(range);
  };

  return (
    <>
      <div class="print-controls unprinted">
        <details>
          <summary>{t('card-change')}</summary>
          <TaskEditor view={view} onEdit={edit} />
          <MirrorButton />
        </details>
        {total > limit && <p class="callout">{t('card-too-long', { count: total, limit })}</p>}
        {ranged && (
          <div class="print-fields">
            <Field
              numeric
              label={t('card-first')}
              value={first}
              placeholder="1"
              onChange={(first) => chooseRange({ first })}
            />
            <Field
              numeric
              label={t('card-last')}
              value={last}
              onChange={(last) => chooseRange({ last })}
            />
          </div>
        )}
        <PrintButton ready={typeof card !== 'string'} />
      </div>
      <article class="paper solution">
        {typeof card === 'string' ? (
          <>
            <h1>{t('print-card')}</h1>
            <Refusal message={card} />
          </>
        ) : (
          <Solution {...card} task={task} />
        )}
      </article>
    </>
  );
}

function Solution({
  title,
  summary,
  before,
  after,
  width,
  groups,
  done,
  task,
}: CardView & { task: Task }) {
  const { mirror } = settings();
  const blanks = (count: number) => count > 0 && <td colSpan={count} />;
  return (
    <>
      <header>
        <div>
          <h1>{title}</h1>
          <p>
            <b>{summary}</b>
          </p>
          <p>{t('card-how')}</p>
          <p>{t('print-key')}</p>
        </div>
        <div>
          <figure>
            <figcaption>{t('card-before')}</figcaption>
            <Sketch labelled rings={before} mirror={mirror} />
          </figure>
          <figure>
            <figcaption>{t('card-after')}</figcaption>
            <Sketch labelled rings={after} mirror={mirror} />
          </figure>
        </div>
        {reach() === 'public' && (
          <div class="solution-code">
            <QrCode address={addressOf('guide', placeParams(task, done))} label={t('share-qr')} />
            {t('card-scan')}
          </div>
        )}
      </header>
      <div class="print-wide" tabIndex={0} role="group" aria-label={t('print-card')}>
        <table style={{ '--rings': before.length }}>
          <thead>
            <tr>
              <th scope="col">{t('card-steps')}</th>
              <th scope="colgroup" colSpan={width}>
                {t('card-moves')}
              </th>
              <th scope="col">{t('card-check')}</th>
              <th scope="col">{t('card-milestone')}</th>
            </tr>
          </thead>
          <tbody>
            {groups.map(({ steps, gaps, moves, rings, milestone }, row) => (
              <tr key={row} class={milestone ? 'reached' : undefined}>
                <th scope="row">{steps}</th>
                {blanks(gaps)}
                {moves.map(({ id, label }, place) => (
                  <td
                    key={place}
                    class={gaps + place === width - 1 ? 'tick high' : 'tick'}
                    data-move={id}
                  >
                    {label}
                  </td>
                ))}
                {blanks(width - gaps - moves.length)}
                <td>
                  <Sketch rings={rings} mirror={mirror} />
                </td>
                <td>{milestone}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
