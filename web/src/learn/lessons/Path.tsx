import { useMemo, useState } from 'preact/hooks';
import { core, full, t, type Stop, type Way } from '../../core';
import { Puzzle } from '../../puzzle/Puzzle';
import { Icon } from '../../ui/Icon';
import { ClosingQuestion } from '../ClosingQuestion';
import { runsOn, Sizes } from './exhibits';

export function Path() {
  const [state, setState] = useState(core.preset('all-on', 5));
  // Dragging passes states too quickly for their moves to be played.
  const [dragged, setDragged] = useState(false);
  const rings = core.ringsOf(state).length;
  const stops = useMemo(() => full().stops(rings), [rings]);
  const { rank, home, away, sign } = full().signpost(state);
  const { states, single, beyond } = full().tally(rings);

  const follow = (way?: Way) => {
    setDragged(false);
    if (way) setState(way.state);
  };
  return (
    <>
      <p>{t('lesson-path-intro', { states, count: rings })}</p>
      <div class="exhibit">
        <Sizes
          sizes={[3, 5, 7, 9]}
          value={rings}
          onChange={(size) => setState(core.preset('all-on', size))}
        />
        <Puzzle state={state} moveMs={dragged ? 1 : 600} />
        <Line
          {...{ stops, rings, rank }}
          allOn={single}
          onDrag={(to) => {
            setDragged(true);
            setState(stops[to]?.state ?? state);
          }}
        />
        <div class="exhibit-moves">
          <button data-meaning="home" aria-disabled={!home} onClick={() => follow(home)}>
            <b>
              <Icon name="left" /> {home?.move.name ?? t('lesson-path-end')}
            </b>
            <small>{t('lesson-path-home')}</small>
          </button>
          <button data-meaning="away" aria-disabled={!away} onClick={() => follow(away)}>
            <b>
              {away?.move.name ?? t('lesson-path-end')} <Icon name="right" />
            </b>
            <small>{t('lesson-path-away')}</small>
          </button>
        </div>
        <p class="exhibit-says" role="status">
          {sign}
        </p>
      </div>
      <h2>{t('lesson-path-trap-title')}</h2>
      <p>{t('lesson-path-trap', { single, beyond })}</p>
      <h2>{t('lesson-path-repeat-title')}</h2>
      <p>{t('lesson-path-repeat')}</p>
      <h2>{t('lesson-path-way-title')}</h2>
      <p>{t('lesson-path-way')}</p>
      <ClosingQuestion lesson="path" />
    </>
  );
}

interface LineProps {
  stops: Stop[];
  rings: number;
  rank: number;
  /** The rank of all on. */
  allOn: number;
  onDrag: (rank: number) => void;
}

/** Every state as a column, ring 1 at the top, under an unseen slider that takes the dragging. */
function Line({ stops, rings, rank, allOn, onDrag }: LineProps) {
  const bands = useMemo(
    () =>
      Array.from({ length: rings }, (_, row) =>
        runsOn(stops, row + 1).map(([x, length]) => `M${x} ${row + 0.1}h${length}v.8h${-length}z`),
      )
        .flat()
        .join(''),
    [stops, rings],
  );
  const middle = (of: number) => (of + 0.5) / stops.length;
  const place = t('lesson-path-place', { count: rank });
  return (
    <div
      class="line"
      style={{ '--here': middle(rank), '--all-on': middle(allOn), '--states': stops.length }}
    >
      <span class="line-flag" aria-hidden="true">
        {place}
      </span>
      <div class="line-states">
        <svg viewBox={`0 0 ${stops.length} ${rings}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={bands} />
        </svg>
        <input
          type="range"
          min={0}
          max={stops.length - 1}
          value={rank}
          aria-label={t('lesson-path-line')}
          aria-valuetext={place}
          onInput={(event) => onDrag(event.currentTarget.valueAsNumber)}
        />
        <i class="line-cursor" />
      </div>
      <div class="line-marks">
        <span>{t('preset-all-off')}</span>
        <span class="line-all-on">{t('preset-all-on')}</span>
        <span>{t('lesson-path-dead-end')}</span>
      </div>
    </div>
  );
}
