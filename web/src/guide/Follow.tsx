import { useEffect, useRef, useState } from 'preact/hooks';
import { core, t, type Guide, type State, type Task } from '../core';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { settings } from '../shell/settings';
import { loadSolidWhenIdle } from '../solid/load';
import { useArrival } from '../ui/arrival';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import { HandsFree } from './HandsFree';
import { MoveList } from './MoveList';
import { ShowMeHow } from './ShowMeHow';

interface Props {
  guide: Guide;
  /** What finding a lost place had to say. */
  said?: string;
  onChange: (guide: Guide) => void;
  onLost: (state: State) => void;
  onNew: () => void;
}

export function Follow({ guide, said, onChange, onLost, onNew }: Props) {
  const [listing, setListing] = useState(false);
  const [showing, setShowing] = useState(false);
  const [handsFree, setHandsFree] = useState(false);
  const view = core.guideView(guide, settings().paceMs);
  const { next, total } = view;
  const { task, done } = guide;

  // Two key presses can come before one redraw, and both must count.
  const latest = useRef(done);
  latest.current = done;
  const goTo = (step: number) => {
    if (step < 0 || step > total) return;
    latest.current = step;
    onChange({ task, done: step });
  };
  const forward = () => goTo(latest.current + 1);
  const back = () => goTo(latest.current - 1);
  useKeys({ ' ': forward, ArrowRight: forward, ArrowLeft: back });

  useEffect(loadSolidWhenIdle, []);

  const title = useArrival();
  const closeHandsFree = () => {
    setHandsFree(false);
    title.current?.focus({ preventScroll: true });
  };

  return (
    <div class="split follow">
      <section class="stage">
        <div class="progress">
          <div class="row apart">
            <span>{t('guide-step', { step: Math.min(done + 1, total), total })}</span>
            {view.safeToPause && (
              <span class="safe">
                <Icon name="pause" />
                {t('guide-safe')}
              </span>
            )}
            {next && <span class="soft">{t('guide-left', { time: view.timeLeft })}</span>}
          </div>
          <progress
            max={total || 1}
            value={total ? done : 1}
            aria-label={t('guide-step', { step: done, total })}
          />
        </div>
        <Puzzle state={view.state} next={next?.move} />
      </section>

      <section class="panel">
        {said && (
          <p class="callout" role="status">
            {said}
          </p>
        )}
        <div class="headline">
          <h1
            class="move"
            ref={title}
            tabIndex={-1}
            aria-live="polite"
            aria-atomic="true"
            data-next-move={next?.move.id}
          >
            <Icon name={next?.move.to ?? 'check'} />
            {next?.move.name ?? t('guide-done')}
            {next && <span class="unseen">. {t('guide-step', { step: done + 1, total })}</span>}
          </h1>
          {next && (
            <button class="show-me" onClick={() => setShowing(true)}>
              <Icon name="play" /> {t('guide-show-me')}
            </button>
          )}
        </div>
        {next ? (
          <div class="advice">
            <p class="soft">{next.why}</p>
            <ol class="how" aria-label={t('guide-how')}>
              {next.how.map((act) => (
                <li key={act}>{act}</li>
              ))}
            </ol>
          </div>
        ) : (
          <>
            <p>{total ? t('guide-done-text', { count: total }) : t('match-there')}</p>
            <div class="row">
              {total > 0 && <Onward task={task} onChange={onChange} />}
              <button onClick={onNew}>{t('guide-new')}</button>
            </div>
          </>
        )}
        <div class="actions">
          {handsFree && !showing && !listing && (
            <HandsFree move={next?.move} step={done} onNext={forward} onClose={closeHandsFree} />
          )}
          <button aria-disabled={done === 0} onClick={back}>
            <Icon name="left" /> {t('guide-back')}
          </button>
          <button class="primary" aria-disabled={!next} onClick={forward}>
            {t('guide-next')} <Icon name="right" />
          </button>
        </div>
      </section>

      <section class="aside">
        <p class="milestone">{view.milestone}</p>
        <div class="tools">
          <button class="quiet" onClick={() => onLost(view.state)}>
            <Icon name="lost" /> {t('guide-lost')}
          </button>
          <button class="quiet" onClick={() => setListing(true)}>
            <Icon name="list" /> {t('list')}
          </button>
          <button class="quiet" aria-pressed={handsFree} onClick={() => setHandsFree(!handsFree)}>
            <Icon name="voice" /> {t('hands-free')}
          </button>
          <MirrorButton />
          {next && (
            <button class="quiet" onClick={onNew}>
              <Icon name="plus" /> {t('guide-new')}
            </button>
          )}
        </div>
        <p class="soft small">{view.counts}</p>
      </section>

      {showing && next && (
        <ShowMeHow state={view.state} move={next.move} onClose={() => setShowing(false)} />
      )}
      {listing && (
        <MoveList guide={guide} total={total} onClose={() => setListing(false)} onJump={goTo} />
      )}
    </div>
  );
}

/** After all off comes all on, and not the tangle that someone was stuck in. */
function Onward({ task, onChange }: { task: Task; onChange: (guide: Guide) => void }) {
  const reached = core.presetOf(task.to);
  const next = reached === 'all-off' ? 'on' : reached === 'all-on' ? 'off' : undefined;
  const to = next ? core.preset(`all-${next}`, core.ringsOf(task.to).length) : task.from;
  return (
    <button onClick={() => onChange({ task: { ...task, from: task.to, to }, done: 0 })}>
      {t(next ? `guide-then-${next}` : 'guide-reverse')}
    </button>
  );
}
