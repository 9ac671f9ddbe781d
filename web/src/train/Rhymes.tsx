import { useState } from 'preact/hooks';
import { core, play, t, type Aim, type Recital, type Rhyme } from '../core';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { badLink, linkedChoice, linkedTask, rewriteLink, type Params } from '../shell/link';
import { Choice, RingCount } from '../ui/controls';
import { Recite } from './Recite';
import { Verse } from './Verse';

const RHYMES: Rhyme[] = ['two-step', 'eight-step', 'twenty'];
const AIMS: Aim[] = ['all-off', 'all-on', 'hardest', 'round'];
const MODES = ['follow', 'memory'] as const;

interface Place {
  recital: Recital;
  /** Absent while the rhyme and the start are being chosen. */
  mode?: (typeof MODES)[number];
}

function opening(params: Params): Place {
  const { from } = linkedTask({ from: params.from, n: params.n }) ?? core.taskFromLink({});
  const recital: Recital = {
    rhyme: linkedChoice(params, 'rhyme', RHYMES) ?? 'eight-step',
    aim: linkedChoice(params, 'aim', AIMS) ?? 'all-off',
    from,
    done: 0,
  };
  const mode = linkedChoice(params, 'mode', MODES);
  const done = mode ? Number(params.done ?? 0) : 0;
  if (Number.isInteger(done) && done >= 0 && done <= play().recitalView(recital).cues) {
    return { recital: { ...recital, done }, mode };
  }
  badLink(() => t('link-bad-step'));
  return { recital, mode };
}

export function Rhymes({ params }: { params: Params }) {
  const [{ recital, mode }, setPlace] = useState(() => opening(params));
  const go = (change: Partial<Recital>, mode?: Place['mode']) => {
    const next = { ...recital, ...change };
    setPlace({ recital: next, mode });
    const to = core.preset('all-off', core.ringsOf(next.from).length);
    const { from, n } = core.linkOf({ from: next.from, to, paired: false });
    const aim = next.aim === 'all-off' ? undefined : next.aim;
    const done = next.done ? String(next.done) : undefined;
    rewriteLink({ rhyme: next.rhyme, from, n, aim, mode, done });
  };

  if (mode) {
    return (
      <Recite
        key={mode}
        recital={recital}
        fromMemory={mode === 'memory'}
        onStep={(done) => go({ done }, mode)}
        onMemory={() => go({ done: 0 }, 'memory')}
        onLeave={() => go({ done: 0 })}
      />
    );
  }

  const { rhyme, from, aim } = recital;
  const rings = core.ringsOf(from).length;
  const view = play().recitalView(recital);
  const chooseAim = (aim: Aim) => {
    // Whoever heads for where the rings already are means to start from the other end.
    const other = core.preset(aim === 'all-on' ? 'all-off' : 'all-on', rings);
    go({ aim, from: core.presetOf(from) === aim ? other : from });
  };
  return (
    <div class="split train">
      <section class="stage">
        <h1 class="unseen">{t('rhyme-title')}</h1>
        <Puzzle state={from} moveMs={0} onTap={(ring) => go({ from: core.toggled(from, ring) })} />
        <div class="row centred">
          <p class="soft small">{t('rhyme-hint')}</p>
          <MirrorButton />
        </div>
      </section>
      <section class="panel">
        <Choice
          label={t('rhyme-which')}
          value={rhyme}
          options={RHYMES.map((name) => [name, t(`rhyme-${name}`)])}
          onChange={(rhyme) => go({ rhyme })}
        />
        <Verse lines={view.verse} />
        <p class="soft small rhyme-about">{t(`rhyme-${rhyme}-about`)}</p>
        <div class="actions">
          <p class="summary" role="status">
            {view.word ? t('rhyme-entry', { word: view.word, count: view.total }) : view.meaning}
          </p>
          <button disabled={!view.word} onClick={() => go({}, 'memory')}>
            {t('rhyme-memory')}
          </button>
          <button class="primary" disabled={!view.word} onClick={() => go({}, 'follow')}>
            {t('rhyme-follow')}
          </button>
        </div>
      </section>
      <section class="train-options">
        <Choice
          label={t('rhyme-aim')}
          value={aim}
          options={AIMS.map((name) => [name, t(`rhyme-aim-${name}`)])}
          onChange={chooseAim}
        />
        <RingCount value={rings} onChange={(count) => go({ from: core.resized(from, count) })} />
        {aim === 'round' && <p class="soft small">{t('rhyme-round-about')}</p>}
      </section>
    </div>
  );
}
