import { useId, useState } from 'preact/hooks';
import { full, t, type Lesson } from '../core';
import { Icon } from '../ui/Icon';

export function ClosingQuestion({ lesson }: { lesson: Lesson }) {
  const { ask, choices, right, reason } = full().lessonQuestion(lesson);
  const id = useId();
  const [chosen, choose] = useState<number>();
  const answered = chosen !== undefined;
  return (
    <section class="question">
      <h2>{t('learn-question')}</h2>
      <p id={id}>{ask}</p>
      <div class="question-choices" role="group" aria-labelledby={id}>
        {choices.map((choice, index) => (
          <button
            key={index}
            class={answered && index === right ? 'right' : undefined}
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
          >
            {answered && index === right && <Icon name="check" />}
            {index === chosen && index !== right && <Icon name="close" />}
            {choice}
          </button>
        ))}
      </div>
      <p class="question-mark" role="status">
        {answered && (
          <>
            <b>
              {chosen === right
                ? t('learn-right')
                : t('learn-wrong', { answer: choices[right] ?? '' })}
            </b>{' '}
            {reason}
          </>
        )}
      </p>
    </section>
  );
}
