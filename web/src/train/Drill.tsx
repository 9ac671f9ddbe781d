import { useLayoutEffect, useRef } from 'preact/hooks';
import { play, t } from '../core';
import { MirrorButton, Puzzle } from '../puzzle/Puzzle';
import { useShelvedActivity } from '../shell/activity';
import type { Params } from '../shell/link';
import { storage } from '../shell/storage';
import { Choice, RingCount } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/keys';

export function Drill({ params }: { params: Params }) {
  const { view, send } = useShelvedActivity(
    (visit) => new (play().DrillSession)(storage, visit),
    params,
    (place) => ({ page: 'drill', ...place }),
  );
  const { state, ways, reason } = view.fork;
  const taken = ways[view.taken ?? -1];
  const take = (take: number) => send({ take });
  const ask = () => send('another');
  useKeys({ ' ': ask, ArrowLeft: () => take(0), ArrowRight: () => take(1) });

  // The button that was pressed has gone, and the focus must not go with it.
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, [view.taken]);

  return (
    <div class="split train">
      <section class="stage">
        <p class="soft small">{view.score}</p>
        <Puzzle state={state} moveMs={0} next={taken && ways.find((way) => way.right)?.move} />
        <div class="row centred">
          <MirrorButton />
          {view.asked > 0 && (
            <button class="quiet" onClick={() => send('clearScore')}>
              <Icon name="restart" /> {t('drill-clear')}
            </button>
          )}
        </div>
      </section>
      <section class="panel">
        <div class="drill-cue" aria-live="polite" aria-atomic="true">
          <h1 class="move" ref={title} tabIndex={-1}>
            {taken && <Icon name={taken.right ? 'check' : 'close'} />}
            {t(!taken ? 'drill-title' : taken.right ? 'drill-right' : 'drill-wrong')}
          </h1>
          {taken && <p>{reason}</p>}
          <p class="soft">{taken?.outcome ?? view.hint}</p>
        </div>
        <div class="actions">
          {taken ? (
            <button key="next" class="primary" onClick={ask}>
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
          value={view.aim}
          options={[
            ['all-off', t('goal-off')],
            ['all-on', t('goal-on')],
          ]}
          onChange={(aim) => send({ aim })}
        />
        <RingCount
          value={view.rings}
          min={view.fewestRings}
          onChange={(rings) => send({ rings })}
        />
      </section>
    </div>
  );
}
