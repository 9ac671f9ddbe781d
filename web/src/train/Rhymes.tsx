import { core, play, t, type Aim, type Rhyme } from '../core';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { useShelvedActivity } from '../shell/activity';
import type { Params } from '../shell/link';
import { storage } from '../shell/storage';
import { Choice, RingCount } from '../ui/controls';
import { Recite } from './Recite';
import { Verse } from '../ui/Verse';

const RHYMES: Rhyme[] = ['two-step', 'eight-step', 'twenty'];
const AIMS: Aim[] = ['all-off', 'all-on', 'hardest', 'round'];

export function Rhymes({ params }: { params: Params }) {
  const { view: rehearsal, send } = useShelvedActivity(
    (visit) => new (play().RehearsalSession)(storage, visit),
    params,
  );
  const { rhyme, aim, mode, recital: view } = rehearsal;
  if (mode) return <Recite key={mode} rehearsal={rehearsal} send={send} />;

  return (
    <div class="split train">
      <section class="stage">
        <h1 class="unseen">{t('rhyme-title')}</h1>
        <Puzzle state={view.state} moveMs={0} onTap={(tap) => send({ tap })} />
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
          onChange={(rhyme) => send({ rhyme })}
        />
        <Verse lines={view.verse} />
        <p class="soft small rhyme-about">{t(`rhyme-${rhyme}-about`)}</p>
        <div class="actions">
          <p class="summary" role="status">
            {view.word ? t('rhyme-entry', { word: view.word, count: view.total }) : view.meaning}
          </p>
          <button disabled={!view.word} onClick={() => send({ begin: 'memory' })}>
            {t('rhyme-memory')}
          </button>
          <button class="primary" disabled={!view.word} onClick={() => send({ begin: 'follow' })}>
            {t('rhyme-follow')}
          </button>
        </div>
      </section>
      <section class="train-options">
        <Choice
          label={t('rhyme-aim')}
          value={aim}
          options={AIMS.map((name) => [name, t(`rhyme-aim-${name}`)])}
          onChange={(aim) => send({ aim })}
        />
        <RingCount value={core.ringsOf(view.state).length} onChange={(rings) => send({ rings })} />
        {aim === 'round' && <p class="soft small">{t('rhyme-round-about')}</p>}
      </section>
    </div>
  );
}
