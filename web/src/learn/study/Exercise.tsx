import { t, type QuizCommand, type QuizPage } from '../../core';
import { Choice } from '../../ui/controls';
import { Field } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { Refusal } from '../../ui/Refusal';
import { Typeset } from '../../ui/Typeset';
import { Working } from '../../ui/Working';

interface Props {
  page: Extract<QuizPage, { kind: 'question' }>;
  send: (command: QuizCommand) => void;
  /** Sends a command that leaves this question. */
  turn: (command: QuizCommand) => void;
}

/** One question of the quiz: asked, marked once, then worked. */
export function Exercise({ page, send, turn }: Props) {
  const { index, leadsToScore, asked, replies, refusal, mark, verdict } = page;
  const { exercise, blanks, choices } = asked;
  const reply = (at: number, text: string) => send({ reply: [at, text] });
  const submit = (event: Event) => {
    event.preventDefault();
    if (verdict) turn('next');
    else send('check');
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
        {mark && mark !== 'shown' && <Icon name={mark === 'right' ? 'check' : 'close'} />}
        {verdict && <Typeset phrase={verdict} />}
      </p>
      <div class="study-buttons even">
        <button class="primary">
          {t(!verdict ? 'quiz-check' : leadsToScore ? 'quiz-finish' : 'quiz-next')}
        </button>
        {!verdict && (
          <button
            type="button"
            onClick={({ currentTarget }) => {
              // This button is about to go.
              currentTarget.form?.querySelector('button')?.focus();
              send('giveUp');
            }}
          >
            {t('quiz-give-up')}
          </button>
        )}
      </div>
      {index > 0 && (
        <button
          type="button"
          class="quiet"
          data-meaning={index}
          onClick={() => turn({ reopen: index - 1 })}
        >
          {t('quiz-previous')}
        </button>
      )}
      {verdict && <Working lines={exercise.working} />}
    </form>
  );
}
