import { useRef } from 'preact/hooks';
import { full, t, type QuizCommand, type QuizView } from '../../core';
import { useShelvedActivity } from '../../shell/activity';
import type { Params } from '../../shell/link';
import { storage } from '../../shell/storage';
import { Choice } from '../../ui/controls';
import { Field } from '../../ui/Field';
import { useOnMount } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';
import { Refusal } from '../../ui/Refusal';
import { Typeset } from '../../ui/Typeset';
import { Exercise } from './Exercise';
import './study.css';
import './quiz.css';

const SETS = ['seeded', 'classic'] as const;

export function Quiz({ params }: { params: Params }) {
  const { view, send, changed } = useShelvedActivity(
    (visit) => new (full().QuizSession)(storage, visit),
    params,
    (place) => ({ page: 'quiz', ...place }),
  );
  // A seed drawn here goes into the link at once, so that it can be shared.
  useOnMount(changed);
  return (
    <>
      <div class="quiz-setting">
        <Choice
          label={t('quiz-paper')}
          value={view.classic ? 'classic' : 'seeded'}
          options={SETS.map((name) => [name, t(`quiz-${name}`)])}
          onChange={(set) => send({ classic: set === 'classic' })}
        />
        {!view.classic && (
          <div class="quiz-seed">
            <Field
              label={t('quiz-seed')}
              numeric
              value={view.seed}
              onChange={(seed) => send({ seed })}
            />
            <Field
              label={t('quiz-how-many')}
              numeric
              value={view.count}
              onChange={(count) => send({ count })}
            />
            <button onClick={() => send('newSeed')}>{t('quiz-new')}</button>
          </div>
        )}
      </div>
      {view.page.kind === 'refused' ? (
        <Refusal message={view.page.reason} />
      ) : (
        <Paper view={view} send={send} />
      )}
      <p class="soft small">{t('quiz-conventions')}</p>
    </>
  );
}

function Paper({ view, send }: { view: QuizView; send: (command: QuizCommand) => void }) {
  const { page, total, answered, right } = view;
  const heading = useRef<HTMLHeadingElement>(null);
  const turn = (command: QuizCommand) => {
    send(command);
    heading.current?.focus();
  };
  return (
    <div class="exhibit quiz">
      <div class="quiz-place">
        <h2 ref={heading} tabIndex={-1}>
          {view.heading}
        </h2>
        {page.kind === 'question' && answered > 0 && (
          <span class="soft">{t('quiz-so-far', { right })}</span>
        )}
        <progress max={total} value={answered} aria-hidden="true" />
      </div>
      {page.kind === 'question' && (
        <Exercise key={page.index} page={page} send={send} turn={turn} />
      )}
      {page.kind === 'score' && (
        <>
          <ol class="quiz-review">
            {page.review.map(([question, answer, mark], at) => (
              <li key={at} class={mark === 'right' ? undefined : 'missed'}>
                <span
                  role="img"
                  aria-label={t(mark === 'right' ? 'quiz-was-right' : 'quiz-was-missed')}
                >
                  <Icon name={mark === 'right' ? 'check' : 'close'} />
                </span>
                <button onClick={() => turn({ reopen: at })}>
                  <Typeset phrase={question} />{' '}
                  <b>
                    <Typeset phrase={answer} />
                  </b>
                </button>
              </li>
            ))}
          </ol>
          <button class="primary" onClick={() => turn('retry')}>
            {t('quiz-retry')}
          </button>
        </>
      )}
    </div>
  );
}
