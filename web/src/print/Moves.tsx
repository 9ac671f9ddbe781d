import { useState } from 'preact/hooks';
import { full, t, type Position } from '../core';
import { Figure } from '../demonstration/Figure';
import { rewriteAddress } from '../shell/history';
import { href, linkedChoice, type Params } from '../shell/link';
import { settings } from '../shell/settings';
import { Choice } from '../ui/controls';
import { MirrorButton } from '../puzzle/Puzzle';
import { useWorded } from '../ui/hooks';
import { PrintButton } from './paper';
import './moves.css';

const WAYS: Position[] = ['off', 'on'];

export function Moves({ params }: { params: Params }) {
  const [to, setTo] = useState(() => linkedChoice(params, 'going', WAYS) ?? 'off');
  const { mirror } = settings();
  const moves = useWorded(() => full().pictureGuide(to === 'on', mirror), [to, mirror]);
  const choose = (going: Position) => {
    setTo(going);
    rewriteAddress(href('print', { sheet: 'moves', going }));
  };
  return (
    <>
      <div class="print-controls unprinted">
        <Choice
          label={t('moves-which')}
          value={to}
          options={WAYS.map((way) => [way, t(`moves-${way}`)])}
          onChange={choose}
        />
        <div class="row">
          <MirrorButton />
          <PrintButton ready />
        </div>
      </div>
      <article class="paper picture-guide">
        <h1>{t('moves-title', { to })}</h1>
        {moves.map(({ title, steps }, index) => (
          <section key={title}>
            <h2>{title}</h2>
            <div>
              {steps.map(([{ text, stages }, figures]) => (
                <div key={text} class="pictured-step" style={{ '--stages': figures.length }}>
                  <h3>{text}</h3>
                  {figures.map((figure, stage) => (
                    <figure key={stage}>
                      <Figure figure={figure} mirror={mirror} across={13} />
                      <figcaption>{stages[stage]}</figcaption>
                    </figure>
                  ))}
                </div>
              ))}
              {index === moves.length - 1 && <p>{t('moves-note')}</p>}
            </div>
          </section>
        ))}
      </article>
    </>
  );
}
