// Small pictures of one thing each, for reading a real toy.

import { t, type Position } from '../core';
import { Drawing } from '../puzzle/Drawing';
import { settings } from '../shell/settings';

/** One ring on its rod. */
export function RingCloseUp({ position }: { position: Position }) {
  const moment = { state: position === 'on' ? '1' : '0', progress: 0 };
  return (
    <>
      <Drawing
        moment={moment}
        lit={[1]}
        mirror={settings().mirror}
        crop={{ left: 4, top: 30, width: 96, height: 148 }}
      />
      <span>
        <b>{t(`puzzle-${position}`)}</b> {t(`match-${position}`)}
      </span>
    </>
  );
}

export function OnAndOff() {
  return (
    <div class="close-ups rod-test">
      {(['on', 'off'] as const).map((position) => (
        <p key={position}>
          <RingCloseUp position={position} />
        </p>
      ))}
    </div>
  );
}

export function LiningUp() {
  const { mirror } = settings();
  const apart = (freed: number) => ({ state: '000', progress: 0, freed });
  return (
    <div class="close-ups">
      <p>
        <Drawing
          moment={apart(3)}
          lit={[1]}
          mirror={mirror}
          crop={{ left: 10, top: 70, width: 130, height: 130 }}
        />
        <span>{t('match-apart-ring')}</span>
      </p>
      <p>
        <Drawing
          moment={apart(0)}
          lit={[1]}
          mirror={mirror}
          crop={{ left: 4, top: 50, width: 130, height: 140 }}
        />
        <span>{t('match-apart-bar')}</span>
      </p>
    </div>
  );
}
