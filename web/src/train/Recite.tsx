import { t, type RehearsalCommand, type RehearsalView } from '../core';
import { FittedPuzzle } from '../puzzle/FittedPuzzle';
import { MirrorButton } from '../puzzle/Puzzle';
import { useFoldedTabs } from '../shell/foldedTabs';
import { useArrival } from '../ui/arrival';
import { Icon } from '../ui/Icon';
import { stepKeys, useKeys } from '../ui/keys';
import { StepButtons } from '../ui/StepButtons';
import { Verse } from '../ui/Verse';

interface Props {
  rehearsal: RehearsalView;
  send: (command: RehearsalCommand) => void;
}

export function Recite({ rehearsal, send }: Props) {
  const { rhyme, aim, mode, done, recital: view, asking, slips, peeks, slip } = rehearsal;
  const { next, word } = view;
  const fromMemory = mode === 'memory';
  const forward = () => send('next');
  const back = () => send('back');
  const answer = (tap: number) => send({ tap });
  const onLeave = () => send('choose');
  const numberKeys = [...'1234567890'].map((key, index) => [key, () => answer(index + 1)] as const);
  useKeys({
    ...Object.fromEntries(numberKeys),
    ...(!fromMemory && stepKeys(forward, back)),
  });

  const title = useArrival();
  useFoldedTabs();

  const progress = t('rhyme-progress', { made: view.made, count: view.total });
  const hint = [t('rhyme-ask-hint'), rhyme === 'twenty' ? t('rhyme-ask-both') : ''];
  const isHelped = Boolean(slip || (fromMemory && word && !asking));
  const heading = next?.name ?? t(word ? 'rhyme-skip' : 'guide-done');
  return (
    <div class={`fitted train recite ${fromMemory ? 'from-memory' : next ? 'following' : ''}`}>
      <div class="progress">
        <div class="row apart">
          <span>{progress}</span>
          <span class="soft">
            {fromMemory
              ? t(peeks ? 'rhyme-slips-and-peeks' : 'rhyme-slips', { count: slips, peeks })
              : t(`rhyme-${rhyme}`)}
          </span>
        </div>
        <progress max={view.total || 1} value={view.made} aria-label={progress} />
      </div>
      <div class="cue" aria-live="polite" aria-atomic="true">
        <h1 class="move" ref={title} tabIndex={-1} data-next-move={asking ? undefined : next?.id}>
          {!asking && <Icon name={next?.to ?? (word ? 'pause' : 'check')} />}
          {asking ? t('rhyme-ask') : heading}
        </h1>
        <span class="unseen">{asking ? progress : word}</span>
      </div>
      <FittedPuzzle
        state={view.state}
        next={asking ? undefined : (next ?? undefined)}
        onTap={answer}
        moveMs={500}
        isFinished={!word}
      />
      <div class="beside">
        {!fromMemory && <Verse lines={view.verse} />}
        <p class="recite-meaning soft" aria-live="polite">
          {fromMemory && word ? hint.join(t('sentence-separator')) : view.meaning}
        </p>
        <div class="recite-help" aria-live="polite">
          {isHelped && (
            <>
              <p class={slip ? 'callout' : 'soft'}>{slip || view.meaning}</p>
              <Verse lines={view.verse.filter((line) => line.some(({ lit }) => lit))} />
            </>
          )}
        </div>
      </div>
      <div class="tools">
        <button class="quiet" onClick={onLeave}>
          <Icon name="list" /> {t('rhyme-change')}
        </button>
        <MirrorButton />
      </div>
      <div class="actions">
        {!word ? (
          <>
            <button onClick={() => send({ begin: mode ?? 'follow' })}>{t('rhyme-again')}</button>
            <button
              class="primary"
              onClick={fromMemory ? onLeave : () => send({ begin: 'memory' })}
            >
              {t(fromMemory ? 'rhyme-change' : 'rhyme-memory')}
            </button>
          </>
        ) : fromMemory ? (
          <>
            <button aria-disabled={!asking} onClick={() => send('peek')}>
              {t('rhyme-peek')}
            </button>
            {aim === 'round' && <button onClick={() => send('skip')}>{t('rhyme-skip')}</button>}
          </>
        ) : (
          <StepButtons onBack={back} onNext={forward} atStart={done === 0} />
        )}
      </div>
    </div>
  );
}
