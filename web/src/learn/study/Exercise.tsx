import { useState } from 'preact/hooks';
import { full, reasonOf, t, type QuizPaper } from '../../core';
import { Choice } from '../../ui/controls';
import { Field } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { Refusal } from '../../ui/Refusal';
import { Typeset } from '../../ui/Typeset';
import { Working } from '../../ui/Working';

interface Props {
  paper: QuizPaper;
  index: number;
  last: boolean;
  onMark: (right: boolean) => void;
  onNext: () => void;
}

const VERDICTS = { right: 'learn-right', wrong: 'learn-wrong', shown: 'quiz-shown' } as const;

/** One question of the quiz: asked, marked once, then worked. */
export function Exercise({ paper, index, last, onMark, onNext }: Props) {
  const { exercise, blanks, choices } = full().quizQuestion(paper, index).asked;
  const [replies, setReplies] = useState(() => blanks.map(() => ''));
  const [verdict, setVerdict] = useState<keyof typeof VERDICTS>();
  const [refusal, setRefusal] = useState<string>();

  const reply = (at: number, text: string) => {
    if (!verdict) setReplies(Object.assign([...replies], { [at]: text }));
    else setReplies([...replies]);
    setRefusal(undefined);
  };
  const settle = (result: keyof typeof VERDICTS) => {
    setVerdict(result);
    setRefusal(undefined);
    onMark(result === 'right');
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (verdict) return onNext();
    try {
      settle(full().quizMark(paper, index, replies) ? 'right' : 'wrong');
    } catch (error) {
      setRefusal(reasonOf(error));
    }
  };

  return (
    <form onSubmit={submit}>
      <p class="quiz-question">
        <span role="img" aria-label={t('quiz-level', { level: exercise.level })}>
          {'★'.repeat(exercise.level)}
        </span>{' '}
        <Typeset phrase={exercise.question} />
      </p>
      {choices.length > 0 ? (
        <Choice
          label={t('blank-move')}
          value={replies[0] ?? ''}
          options={choices.map(({ id, name }) => [id, name])}
          onChange={(id) => reply(0, id)}
        />
      ) : (
        <div class="quiz-blanks">
          {blanks.map((label, at) => (
            <Field
              key={at}
              label={label}
              value={replies[at] ?? ''}
              readOnly={!!verdict}
              onChange={(text) => reply(at, text)}
            />
          ))}
        </div>
      )}
      {refusal && <Refusal message={refusal} />}
      <p class="quiz-verdict" role="status">
        {verdict && verdict !== 'shown' && <Icon name={verdict === 'right' ? 'check' : 'close'} />}
        {verdict &&
          t(VERDICTS[verdict], { answer: exercise.answer.map(({ text }) => text).join('') })}
      </p>
      <div class="study-buttons even">
        <button class="primary">
          {t(!verdict ? 'quiz-check' : last ? 'quiz-finish' : 'quiz-next')}
        </button>
        {!verdict && (
          <button
            type="button"
            onClick={({ currentTarget }) => {
              // This button is about to go.
              currentTarget.form?.querySelector('button')?.focus();
              settle('shown');
            }}
          >
            {t('quiz-give-up')}
          </button>
        )}
      </div>
      {verdict && <Working lines={exercise.working} />}
    </form>
  );
}
