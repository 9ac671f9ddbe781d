import { useRef, useState } from 'preact/hooks';
import { play, t, type Recital } from '../core';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { useArrival } from '../ui/arrival';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';
import { Verse } from './Verse';

interface Props {
  recital: Recital;
  fromMemory: boolean;
  onStep: (done: number) => void;
  onMemory: () => void;
  onLeave: () => void;
}

export function Recite({ recital, fromMemory, onStep, onMemory, onLeave }: Props) {
  const view = play().recitalView(recital);
  const { next, word } = view;
  const [slips, setSlips] = useState(0);
  /** Set once the word has been shown, with what was wrong if a slip showed it. */
  const [shown, setShown] = useState<{ ring?: number; slipped: boolean }>();
  const asking = fromMemory && !!word && !shown;
  const slip = shown?.slipped && play().recitalSlip(recital, shown.ring);

  // Two key presses can come before one redraw, and both must count.
  const latest = useRef(recital.done);
  latest.current = recital.done;
  const goTo = (done: number) => {
    if (done < 0 || done > view.cues) return;
    latest.current = done;
    setShown(undefined);
    onStep(done);
  };
  const forward = () => goTo(latest.current + 1);
  const back = () => goTo(latest.current - 1);
  const reveal = (slipped: boolean, ring?: number) => {
    if (asking) setSlips(slips + 1);
    setShown({ ring, slipped });
  };
  const answer = (ring?: number) => {
    if (play().recitalSlip({ ...recital, done: latest.current }, ring)) reveal(true, ring);
    else forward();
  };
  const numberKeys = [...'1234567890'].map((key, index) => [key, () => answer(index + 1)] as const);
  useKeys({
    ...Object.fromEntries(numberKeys),
    ...(!fromMemory && { ' ': forward, ArrowRight: forward, ArrowLeft: back }),
  });

  const title = useArrival();

  const progress = t('rhyme-progress', { made: view.made, count: view.total });
  const hint = [t('rhyme-ask-hint'), recital.rhyme === 'twenty' ? t('rhyme-ask-both') : ''];
  const heading = next?.name ?? t(word ? 'rhyme-skip' : 'guide-done');
  return (
    <div class="split train">
      <section class="stage">
        <div class="progress">
          <div class="row apart">
            <span>{progress}</span>
            <span class="soft">
              {fromMemory ? t('rhyme-slips', { count: slips }) : t(`rhyme-${recital.rhyme}`)}
            </span>
          </div>
          <progress max={view.total || 1} value={view.made} aria-label={progress} />
        </div>
        <Puzzle
          state={view.state}
          next={asking ? undefined : (next ?? undefined)}
          onTap={answer}
          moveMs={500}
        />
      </section>

      <section class="panel">
        <div class="recite-cue" aria-live="polite" aria-atomic="true">
          <h1 class="move" ref={title} tabIndex={-1} data-next-move={asking ? undefined : next?.id}>
            {!asking && <Icon name={next?.to ?? (word ? 'pause' : 'check')} />}
            {asking ? t('rhyme-ask') : heading}
          </h1>
          <span class="unseen">{asking ? progress : word}</span>
          <p class={slip ? 'callout' : 'soft'}>
            {slip || (asking ? hint.join(t('sentence-separator')) : view.meaning)}
          </p>
        </div>
        <Verse lines={view.verse} hidden={asking} />
        <div class="actions">
          {!word ? (
            <>
              <button
                onClick={() => {
                  setSlips(0);
                  goTo(0);
                }}
              >
                {t('rhyme-again')}
              </button>
              <button class="primary" onClick={fromMemory ? onLeave : onMemory}>
                {t(fromMemory ? 'rhyme-change' : 'rhyme-memory')}
              </button>
            </>
          ) : fromMemory ? (
            <>
              <button aria-disabled={!asking} onClick={() => asking && reveal(false)}>
                {t('rhyme-peek')}
              </button>
              {recital.aim === 'round' && (
                <button onClick={() => answer()}>{t('rhyme-skip')}</button>
              )}
            </>
          ) : (
            <>
              <button aria-disabled={recital.done === 0} onClick={back}>
                <Icon name="left" /> {t('guide-back')}
              </button>
              <button class="primary" onClick={forward}>
                {t('guide-next')} <Icon name="right" />
              </button>
            </>
          )}
        </div>
      </section>

      <section class="aside">
        <div class="row centred">
          <button class="quiet" onClick={onLeave}>
            <Icon name="list" /> {t('rhyme-change')}
          </button>
          <MirrorButton />
        </div>
      </section>
    </div>
  );
}
