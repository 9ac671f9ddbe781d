import { useEffect, useRef, useState } from 'preact/hooks';
import { full, reasonOf, t, type QuizPaper } from '../../core';
import { linkedChoice, type Params } from '../../shell/link';
import { Choice } from '../../ui/controls';
import { Field } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { Refusal } from '../../ui/Refusal';
import { Typeset } from '../../ui/Typeset';
import { Exercise } from './Exercise';
import { keepInLink } from './keepInLink';
import './study.css';
import './quiz.css';

const SETS = ['seeded', 'classic'] as const;

interface Setting {
  set: (typeof SETS)[number];
  seed: string;
  count: string;
}

/** Short enough to write on a blackboard. */
const freshSeed = () => String(Math.floor(Math.random() * 10_000));

/** The paper and its length, or why there is none. */
function open({ set, seed, count }: Setting): { paper: QuizPaper; total: number } | string {
  const limit = full().mostExercises();
  const paper =
    set === 'classic' ? { count: limit } : { seed, count: Number(count.normalize('NFKC')) };
  if (!Number.isInteger(paper.count) || paper.count < 1 || paper.count > limit) {
    return t('quiz-bad-count', { limit });
  }
  try {
    return { paper, total: full().quizQuestion(paper, 0).total };
  } catch (error) {
    return reasonOf(error);
  }
}

export function Quiz({ params }: { params: Params }) {
  const [setting, setSetting] = useState<Setting>(() => ({
    set: linkedChoice(params, 'set', SETS) ?? 'seeded',
    seed: params.seed ?? freshSeed(),
    count: params.count ?? '8',
  }));
  const { set, seed, count } = setting;
  useEffect(() => keepInLink('quiz', set === 'classic' ? { set } : { seed, count }), [setting]);
  const change = (part: Partial<Setting>) => setSetting({ ...setting, ...part });
  const opened = open(setting);
  return (
    <>
      <div class="quiz-setting">
        <Choice
          label={t('quiz-paper')}
          value={set}
          options={SETS.map((name) => [name, t(`quiz-${name}`)])}
          onChange={(set) => change({ set })}
        />
        {set === 'seeded' && (
          <div class="quiz-seed">
            <Field
              label={t('quiz-seed')}
              numeric
              value={seed}
              onChange={(seed) => change({ seed })}
            />
            <Field
              label={t('quiz-how-many')}
              numeric
              value={count}
              onChange={(count) => change({ count })}
            />
            <button onClick={() => change({ seed: freshSeed() })}>{t('quiz-new')}</button>
          </div>
        )}
      </div>
      {typeof opened === 'string' ? (
        <Refusal message={opened} />
      ) : (
        <Sitting key={JSON.stringify(setting)} {...opened} />
      )}
      <p class="soft small">{t('quiz-conventions')}</p>
    </>
  );
}

function Sitting({ paper, total }: { paper: QuizPaper; total: number }) {
  const [marks, setMarks] = useState<boolean[]>([]);
  const [index, setIndex] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const go = (to: number) => {
    setIndex(to);
    heading.current?.focus();
  };
  const right = marks.filter(Boolean).length;
  const over = index === total;
  return (
    <div class="exhibit quiz">
      <div class="quiz-place">
        <h2 ref={heading} tabIndex={-1}>
          {over ? t('quiz-score', { right, total }) : t('quiz-place', { number: index + 1, total })}
        </h2>
        {!over && marks.length > 0 && <span class="soft">{t('quiz-so-far', { right })}</span>}
        <progress max={total} value={marks.length} aria-hidden="true" />
      </div>
      {over ? (
        <>
          <ol class="quiz-review">
            {marks.map((mark, at) => {
              const { question, answer } = full().quizQuestion(paper, at).asked.exercise;
              return (
                <li key={at} class={mark ? undefined : 'missed'}>
                  <span role="img" aria-label={t(mark ? 'quiz-was-right' : 'quiz-was-missed')}>
                    <Icon name={mark ? 'check' : 'close'} />
                  </span>
                  <p>
                    <Typeset phrase={question} />{' '}
                    <b>
                      <Typeset phrase={answer} />
                    </b>
                  </p>
                </li>
              );
            })}
          </ol>
          <button
            class="primary"
            onClick={() => {
              setMarks([]);
              go(0);
            }}
          >
            {t('quiz-retry')}
          </button>
        </>
      ) : (
        <Exercise
          key={index}
          {...{ paper, index }}
          last={index + 1 === total}
          onMark={(mark) => setMarks([...marks, mark])}
          onNext={() => go(index + 1)}
        />
      )}
    </div>
  );
}
