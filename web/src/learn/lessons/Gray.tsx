import { useMemo, useState } from 'preact/hooks';
import { core, full, t, type State } from '../../core';
import { Dots, Puzzle } from '../../puzzle/Puzzle';
import { Choice, Slider } from '../../ui/controls';
import { ClosingQuestion } from '../ClosingQuestion';
import { GrayWheel } from './GrayWheel';
import { Columns, Sizes } from './exhibits';

/** The rows of the table of states that are shown at once. */
const ROWS = 8;

export function Gray() {
  const [state, setState] = useState('01101');
  const rings = core.ringsOf(state).length;
  const stops = useMemo(() => full().stops(rings), [rings]);
  const { rank } = full().signpost(state);
  const turnTo = (to: number) => setState(stops[to]?.state ?? state);
  const first = Math.max(0, Math.min(rank - ROWS / 2, stops.length - ROWS));

  return (
    <>
      <p>{t('lesson-gray-intro')}</p>
      <div class="exhibit">
        <Sizes
          sizes={[3, 4, 5, 6, 7, 8, 9]}
          value={rings}
          onChange={(size) => setState(full().resized(state, size))}
        />
        <Puzzle state={state} moveMs={0} onTap={(ring) => setState(core.toggled(state, ring))} />
        <Digits state={state} rank={rank} />
      </div>
      <h2>{t('lesson-gray-wheel-title')}</h2>
      <p>{t('lesson-gray-wheel')}</p>
      <div class="exhibit">
        <div class="wheel-and-table">
          <GrayWheel {...{ stops, rings, rank }} onTurn={turnTo} />
          <table class="figures">
            <Columns names={['column-rank', 'column-state', 'row-gray', 'row-binary']} />
            <tbody>
              {stops.slice(first, first + ROWS).map((stop, index) => (
                <tr key={index} aria-current={first + index === rank}>
                  <td>{first + index}</td>
                  <td>
                    <Dots rings={stop.rings} />
                    <span class="unseen">{stop.state}</span>
                  </td>
                  <td>{stop.gray}</td>
                  <td>{stop.binary}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <Slider
          label={t('lesson-gray-turn')}
          min={0}
          max={stops.length - 1}
          value={rank}
          onChange={turnTo}
        />
      </div>
      <ClosingQuestion lesson="gray" />
    </>
  );
}

function Digits({ state, rank }: { state: State; rank: number }) {
  const [method, setMethod] = useState<'gray' | 'gros'>('gray');
  // Infinity keeps the whole answer in view while the state is changed.
  const [shown, setShown] = useState(0);
  const digits = full().digitsOf(state);
  const done = shown >= digits.length;
  const latest = digits[shown - 1];
  const said = [
    shown === 0 && t(`lesson-gray-start-${method}`),
    latest?.[`by_${method}`],
    done && t('lesson-gray-sum', { count: rank }),
  ];

  const row = (label: string, cells: (string | number)[], worked: boolean) => (
    <tr class={worked ? 'worked' : undefined}>
      <th scope="row">{label}</th>
      {cells.map((cell, index) => (
        <td key={index} class={index === shown - 1 ? 'latest' : undefined}>
          {worked && index >= shown ? <span class="soft">·</span> : cell}
        </td>
      ))}
    </tr>
  );
  const column = (key: 'ring' | 'gray' | 'binary' | 'worth') => digits.map((digit) => digit[key]);
  const positions = digits.map(({ gray }) => t(gray ? 'row-on' : 'row-off'));
  return (
    <>
      <Choice
        label={t('lesson-gray-method')}
        value={method}
        options={[
          ['gray', t('method-gray')],
          ['gros', t('method-gros')],
        ]}
        onChange={(chosen) => {
          setMethod(chosen);
          setShown(0);
        }}
      />
      <table class="digits">
        <tbody>
          {row(t('row-ring'), column('ring'), false)}
          {method === 'gray'
            ? row(t('row-gray'), column('gray'), false)
            : row(t('column-state'), positions, false)}
          {row(t(method === 'gray' ? 'row-binary' : 'row-label'), column('binary'), true)}
          {row(t('lesson-gray-worth'), column('worth'), true)}
        </tbody>
      </table>
      <p class="exhibit-says" role="status">
        {said.filter(Boolean).join(t('sentence-separator'))}
      </p>
      <div class="row centred">
        <button class="primary" onClick={() => setShown(done ? 0 : shown + 1)}>
          {t(done ? 'game-restart' : 'lesson-gray-next')}
        </button>
        <button class="quiet" aria-disabled={done} onClick={() => setShown(Infinity)}>
          {t('lesson-gray-all')}
        </button>
      </div>
    </>
  );
}
