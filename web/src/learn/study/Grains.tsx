import { useState } from 'preact/hooks';
import { full, t } from '../../core';
import { Choice } from '../../ui/controls';
import { Typeset } from '../../ui/Typeset';
import { ClosingQuestion } from '../ClosingQuestion';
import { Tower } from './Tower';
import './study.css';
import './grains.css';

const BOARDS = ['rings', 'sissa', 'hanoi'] as const;
/** As many as fit in a square's picture. */
const MOST_SOWN = 3;

export function Grains() {
  return (
    <>
      <p>{t('grains-opening')}</p>
      <Board />
      <h2>{t('tower-title')}</h2>
      <p>{t('tower-opening')}</p>
      <Tower />
      <p>{t('tower-closing')}</p>
      <ClosingQuestion lesson="grains" />
    </>
  );
}

function Board() {
  const [sown, setSown] = useState(() => full().sownBoard('rings'));
  const { name, ends, formulas, moral } = full().grainBoard(sown);
  const sow = (square: number) =>
    setSown(sown.map((grains, at) => (at === square ? (grains + 1) % (MOST_SOWN + 1) : grains)));
  return (
    <div class="exhibit">
      <Choice<string>
        label={t('grains-board')}
        value={name ?? ''}
        options={BOARDS.map((board) => [board, t(`grains-${board}`)])}
        onChange={(board) => setSown(full().sownBoard(board))}
      />
      <div class="grain-board">
        {[...sown].map((start, at) => (
          <button
            key={at}
            aria-label={t('grains-square', { square: at + 1, start, end: ends[at] ?? '' })}
            data-meaning="sow"
            onClick={() => sow(at)}
          >
            <small>{at + 1}</small>
            <span>
              {Array.from({ length: start }, (_, grain) => (
                <i key={grain} />
              ))}
            </span>
            <b>{ends[at]}</b>
          </button>
        ))}
      </div>
      <p class="soft small">{t('grains-hint')}</p>
      <div class="working" role="status">
        {formulas.map((formula, at) => (
          <p key={at} class="working-formula">
            <Typeset phrase={formula} />
          </p>
        ))}
        <p>{moral}</p>
      </div>
    </div>
  );
}
