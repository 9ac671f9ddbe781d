import { useEffect, useState } from 'preact/hooks';
import { t, type FollowView, type GuideCommand } from '../core';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { loadSolidWhenIdle } from '../solid/load';
import { useArrival } from '../ui/arrival';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import { HandsFree } from './HandsFree';
import { MoveList } from './MoveList';
import { ShowMeHow } from './ShowMeHow';

interface Props {
  view: FollowView;
  send: (command: GuideCommand) => void;
}

export function Follow({ view, send }: Props) {
  const [listing, setListing] = useState(false);
  const [showing, setShowing] = useState(false);
  const [handsFree, setHandsFree] = useState(false);
  const { task, done, total, next, found, onward } = view;

  const forward = () => send('next');
  const back = () => send('back');
  const onNew = () => send('newTask');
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
        {found && (
          <p class="callout" role="status">
            {found}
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
              {onward && <button onClick={() => send('onward')}>{onward}</button>}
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
          <button class="quiet" onClick={() => send('lost')}>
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
        <MoveList
          {...{ task, done, total }}
          onClose={() => setListing(false)}
          onJump={(jump) => send({ jump })}
        />
      )}
    </div>
  );
}
