import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { core, play, t } from '../core';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { linkedChoice, linkedTask, rewriteLink, type Params } from '../shell/link';
import { Choice, RingCount } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';

const AIMS = ['all-off', 'all-on'] as const;

interface Question {
  rings: number;
  aim: (typeof AIMS)[number];
  seed: number;
  /** The way that was taken, once it is answered. */
  taken?: number;
}

const freshSeed = () => Math.floor(Math.random() * 2 ** 32);

export function Drill({ params }: { params: Params }) {
  const [question, setQuestion] = useState<Question>(() => ({
    rings: core.ringsOf((linkedTask({ n: params.n }) ?? core.taskFromLink({})).from).length,
    aim: linkedChoice(params, 'aim', AIMS) ?? 'all-off',
    seed: freshSeed(),
  }));
  const [score, setScore] = useState({ asked: 0, right: 0, streak: 0 });
  const { state, ways, reason } = play().drawFork(
    question.rings,
    question.aim === 'all-on',
    question.seed,
  );
  const taken = question.taken === undefined ? undefined : ways[question.taken];

  const ask = (change: Partial<Question> = {}) => {
    const next = { ...question, ...change, seed: freshSeed(), taken: undefined };
    setQuestion(next);
    rewriteLink({ page: 'drill', n: String(next.rings), aim: next.aim });
  };
  const take = (index: number) => {
    const way = ways[index];
    if (taken || !way) return;
    setQuestion({ ...question, taken: index });
    setScore({
      asked: score.asked + 1,
      right: score.right + Number(way.right),
      streak: way.right ? score.streak + 1 : 0,
    });
  };
  useKeys(taken ? { ' ': ask } : { ArrowLeft: () => take(0), ArrowRight: () => take(1) });

  // The button that was pressed has gone, and the focus must not go with it.
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, [question]);

  return (
    <div class="split train">
      <section class="stage">
        <p class="soft small">{t('drill-score', score)}</p>
        <Puzzle state={state} moveMs={0} next={taken && ways.find((way) => way.right)?.move} />
        <MirrorButton />
      </section>
      <section class="panel">
        <div class="drill-cue" aria-live="polite" aria-atomic="true">
          <h1 class="move" ref={title} tabIndex={-1}>
            {taken && <Icon name={taken.right ? 'check' : 'close'} />}
            {t(!taken ? 'drill-title' : taken.right ? 'drill-right' : 'drill-wrong')}
          </h1>
          {taken && <p>{reason}</p>}
          <p class="soft">{taken?.outcome ?? t(`drill-hint-${question.aim}`)}</p>
        </div>
        <div class="actions">
          {taken ? (
            <button key="next" class="primary" onClick={() => ask()}>
              {t('drill-next')} <Icon name="right" />
            </button>
          ) : (
            ways.map(({ move }, index) => (
              <button key={index} onClick={() => take(index)}>
                <Icon name={move.to} /> {move.name}
              </button>
            ))
          )}
        </div>
      </section>
      <section class="train-options">
        <Choice
          label={t('match-goal')}
          value={question.aim}
          options={[
            ['all-off', t('goal-off')],
            ['all-on', t('goal-on')],
          ]}
          onChange={(aim) => ask({ aim })}
        />
        <RingCount
          value={core.ringsOf(state).length}
          min={play().fewestDrilled()}
          onChange={(rings) => ask({ rings })}
        />
      </section>
    </div>
  );
}
