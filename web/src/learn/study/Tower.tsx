import { useEffect, useState } from 'preact/hooks';
import { full, t, type TowerView } from '../../core';
import { Puzzle } from '../../puzzle/Puzzle';
import { Slider } from '../../ui/controls';
import { Icon } from '../../ui/Icon';

const MOST_DISCS = 7;
const STEP_MS = 1100;

export function Tower() {
  const [discs, setDiscs] = useState(4);
  const [step, setStep] = useState(0);
  const [wantsPlay, setPlay] = useState(false);
  const view = full().tower(discs, step);
  const finished = step === view.last_step;
  const playing = wantsPlay && !finished;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);
  const go = (to: number) => {
    setPlay(false);
    setStep(Math.max(0, Math.min(to, view.last_step)));
  };
  const play = () => {
    setPlay(!playing);
    if (!playing) setStep(finished ? 0 : step + 1);
  };
  const resize = (count: number) => {
    go(0);
    setDiscs(count);
  };

  return (
    <div class="exhibit">
      <div class="tower-pair">
        <Pegs view={view} discs={discs} />
        <Puzzle state={view.state} moveMs={700} />
      </div>
      <p class="tower-caption" aria-live={playing ? 'off' : 'polite'}>
        {view.caption}
      </p>
      <div class="study-buttons even">
        <button aria-disabled={step === 0} onClick={() => go(step - 1)}>
          {t('tower-back')}
        </button>
        <button onClick={play}>
          <Icon name={playing ? 'pause' : 'play'} />
          {t(playing ? 'tower-pause' : 'tower-play')}
        </button>
        <button class="primary" aria-disabled={finished} onClick={() => go(step + 1)}>
          {t('tower-forward')}
        </button>
      </div>
      <div class="tower-sliders">
        <Slider label={t('tower-steps')} min={0} max={view.last_step} value={step} onChange={go} />
        <Slider label={t('tower-discs')} min={2} max={MOST_DISCS} value={discs} onChange={resize} />
      </div>
    </div>
  );
}

export function Pegs({ view: { pegs, disc: moved }, discs }: { view: TowerView; discs: number }) {
  const [left = '', middle = '', right = ''] = pegs.map(
    (peg) => peg.join(t('number-separator')) || t('puzzle-none'),
  );
  const pegX = (peg: number) => 55 + 105 * peg;
  const thick = Math.min(20, 105 / discs);
  // In a fixed order, so that each disc keeps its element and glides.
  const placed = pegs
    .flatMap((stack, peg) => stack.map((disc, level) => ({ disc, peg, level })))
    .sort((a, b) => b.disc - a.disc);
  return (
    <svg
      class="tower"
      viewBox="0 0 320 140"
      role="img"
      aria-label={t('tower-described', { left, middle, right })}
    >
      {pegs.map((_, peg) => (
        <rect key={peg} class="tower-peg" x={pegX(peg) - 3} y="10" width="6" height="120" rx="3" />
      ))}
      <rect class="tower-base" y="126" width="320" height="12" rx="5" />
      {placed.map(({ disc, peg, level }) => {
        const width = 20 + (78 * disc) / discs;
        return (
          <g
            key={disc}
            class={disc === moved ? 'moved' : undefined}
            style={{ transform: `translate(${pegX(peg)}px, ${126 - thick * (level + 1)}px)` }}
          >
            <rect x={-width / 2} width={width} height={thick - 1} rx={thick / 2} />
            <text y={thick / 2 + 4}>{disc}</text>
          </g>
        );
      })}
    </svg>
  );
}
