import { useEffect, useState } from 'preact/hooks';
import { core, t, type MoveView, type State } from '../core';
import { prefersStillness } from '../puzzle/motion';
import { Puzzle } from '../puzzle/Puzzle';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';

interface Props {
  state: State;
  move: MoveView;
}

/** Long enough to read a caption and copy it. */
const STAGE_MS = 2200;

export function ShowMeHow({ onClose, ...shown }: Props & { onClose: () => void }) {
  return (
    <Dialog title={shown.move.name} class="wide" onClose={onClose}>
      <Demonstration {...shown} />
    </Dialog>
  );
}

function Demonstration({ state, move }: Props) {
  const [progress, setProgress] = useState(0);
  const [wanted, setWanted] = useState(!prefersStillness());
  const playing = wanted && progress < 1;
  const { text, stage, stages } = core.caption(state, move.id, progress);

  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function advance(now) {
      // A slow frame, such as the first in 3D, must not skip part of the move.
      const elapsed = Math.min(100, Math.max(0, now - before));
      before = now;
      setProgress((progress) => Math.min(1, progress + elapsed / (STAGE_MS * stages)));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);

  return (
    <div class="show-me-how">
      <Puzzle state={state} next={move} held={{ state, move, progress }} closeUp />
      <p class="caption" aria-live="polite">
        <span class="soft">{t('how-stage', { stage, stages })}</span> {text}
      </p>
      <div class="slider">
        <button
          class="primary"
          onClick={() => {
            if (progress === 1) setProgress(0);
            setWanted(!playing);
          }}
        >
          <Icon name={playing ? 'pause' : 'play'} /> {t(playing ? 'how-pause' : 'how-play')}
        </button>
        <input
          type="range"
          min={0}
          max={200}
          value={Math.round(200 * progress)}
          aria-label={t('how-scrub')}
          aria-valuetext={text}
          onInput={(event) => {
            setWanted(false);
            setProgress(event.currentTarget.valueAsNumber / 200);
          }}
        />
      </div>
    </div>
  );
}
