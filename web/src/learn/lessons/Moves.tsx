import { useState } from 'preact/hooks';
import { core, full, t, type State, type Tried } from '../../core';
import { ShowMeHow } from '../../demonstration/dialogs';
import { Puzzle } from '../../puzzle/Puzzle';
import { Choice } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { ClosingQuestion } from '../ClosingQuestion';
import { Sizes } from './exhibits';

const PARTS = ['bar', 'rings', 'rods', 'base'] as const;
const ACTIONS = ['P', 'Q', 'R'] as const;
const [FEW, MORE] = [3, 5];

export function Moves() {
  const [part, setPart] = useState<(typeof PARTS)[number]>('bar');
  const [rings, setRings] = useState(FEW);
  return (
    <>
      <p>{t('lesson-moves-intro')}</p>
      <div class="exhibit anatomy" data-part={part}>
        <Puzzle state="00111" moveMs={0} />
        <Choice
          label={t('lesson-parts')}
          value={part}
          options={PARTS.map((name) => [name, t(`lesson-part-${name}`)])}
          onChange={setPart}
        />
        <p class="exhibit-says" role="status">
          {t(`lesson-part-${part}-about`)}
        </p>
      </div>
      <h2>{t('lesson-moves-try-title')}</h2>
      <p>{t('lesson-moves-try')}</p>
      <div class="exhibit">
        <Sizes sizes={[FEW, MORE]} value={rings} onChange={setRings} />
        <Practice key={rings} rings={rings} onMore={() => setRings(MORE)} />
      </div>
      <ClosingQuestion lesson="moves" />
    </>
  );
}

interface Progress {
  state: State;
  moves: number;
  /** The last thing tried. It is put into words when drawn, in the language of the moment. */
  last?: { from: State; tried: Tried };
}

function Practice({ rings, onMore }: { rings: number; onMore: () => void }) {
  const start: Progress = { state: core.preset('all-on', rings), moves: 0 };
  const [{ state, moves, last }, setProgress] = useState(start);
  const [showing, setShowing] = useState(false);
  const attempt = (tried: Tried) => {
    const { way } = full().tryMove(state, tried);
    const last = { from: state, tried };
    setProgress(way ? { state: way.state, moves: moves + 1, last } : { state, moves, last });
  };

  const outcome = last && full().tryMove(last.from, last.tried);
  const { home } = full().signpost(state);
  const { single, paired } = full().tally(rings);
  let said = t('lesson-moves-start');
  if (outcome && !outcome.way) said = outcome.said;
  else if (!home) said = t('lesson-moves-done', { count: moves, single, paired });
  else if (outcome) said = t('lesson-moves-made', { count: moves, move: outcome.said });

  return (
    <>
      <Puzzle state={state} blocker={outcome?.blocker} onTap={attempt} />
      <p class="exhibit-says" role="status">
        {said}
      </p>
      <div class="exhibit-moves">
        {ACTIONS.map((action) => {
          const { way } = full().tryMove(state, action);
          return (
            <button
              key={action}
              data-meaning={action}
              aria-disabled={!way}
              onClick={() => attempt(action)}
            >
              <b>{t(`lesson-moves-${action}`)}</b>
              <small>{way ? way.move.name : '—'}</small>
            </button>
          );
        })}
      </div>
      <div class="row centred">
        {!home && rings === FEW && (
          <button class="primary" onClick={onMore}>
            {t('lesson-moves-more', { count: MORE })}
          </button>
        )}
        {home && (
          <button class="quiet" onClick={() => setShowing(true)}>
            <Icon name="play" /> {t('guide-show-me')}
          </button>
        )}
        <button class="quiet" onClick={() => setProgress(start)}>
          <Icon name="restart" /> {t('game-restart')}
        </button>
      </div>
      {showing && home && (
        <ShowMeHow state={state} move={home.move} onClose={() => setShowing(false)} />
      )}
    </>
  );
}
