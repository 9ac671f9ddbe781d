// "Help me read mine": one question at a time about the real toy.

import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { core, model, t, type Answer, type GuideCommand, type ReadView } from '../core';
import { NoMatch } from '../demonstration/dialogs';
import { useShot } from '../demonstration/useShot';
import { FittedPuzzle } from '../puzzle/FittedPuzzle';
import { MirrorButton } from '../puzzle/Puzzle';
import { useFoldedTabs } from '../shell/foldedTabs';
import { RingCount } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { RingCloseUp } from './CloseUps';
import './read.css';

interface Props {
  view: ReadView;
  send: (command: GuideCommand) => void;
}

export function Read({ view: { question, place, state, unread, reason }, send }: Props) {
  const { about } = question;
  const ring = question.about === 'rod' ? question.ring : undefined;
  const rings = core.ringsOf(state).length;
  const answer = (answer: Answer) => send({ answer });
  const [showsMishaps, setShowsMishaps] = useState(false);
  useFoldedTabs();

  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => title.current?.focus({ preventScroll: true }), [about, ring]);

  return (
    <div class="fitted read">
      <div class="progress">
        <progress max={place[1]} value={place[0] + 1} aria-label={t('match-read')} />
      </div>
      <div class="cue">
        {reason && <p class="callout">{reason}</p>}
        <h1 ref={title} tabIndex={-1}>
          {t(`read-${about}-title`, { ring: ring ?? 0 })}
        </h1>
        <p class="soft">{t(`read-${about}`)}</p>
      </div>
      {about !== 'hold' && about !== 'ringOne' ? (
        <FittedPuzzle state={state} moveMs={0} unread={unread} marked={ring ? [ring] : []} />
      ) : (
        <HowToHold isWhole={about === 'hold'} />
      )}
      <div class="beside">
        {about === 'hold' && <MirrorButton />}
        {about === 'rings' && (
          <RingCount value={rings} onChange={(rings) => send({ edit: { rings } })} />
        )}
        {about === 'rod' && (
          <div class="close-ups rod-test">
            {(['on', 'off'] as const).map((position) => (
              // A new button for each rod, so that a double tap does not answer for two.
              <button key={position + ring} onClick={() => answer({ rod: position === 'on' })}>
                <RingCloseUp position={position} />
              </button>
            ))}
          </div>
        )}
        {about === 'rodsInSlot' && (
          <div class="counts">
            {Array.from({ length: rings + 1 }, (_, count) => (
              <button key={count} onClick={() => answer({ rodsInSlot: count })}>
                {count}
              </button>
            ))}
          </div>
        )}
      </div>
      <div class="actions">
        <button onClick={() => send('cancel')}>{t('match-cancel')}</button>
        {place[0] > 0 && <button onClick={() => answer('back')}>{t('guide-back')}</button>}
        {about === 'rod' && (
          <button onClick={() => setShowsMishaps(true)}>{t('read-neither')}</button>
        )}
        {about !== 'rod' && about !== 'rodsInSlot' && (
          <button key={about} class="primary" onClick={() => answer('next')}>
            {t('guide-next')} <Icon name="right" />
          </button>
        )}
      </div>
      {showsMishaps && <NoMatch onClose={() => setShowsMishaps(false)} />}
    </div>
  );
}

function HowToHold({ isWhole }: { isWhole: boolean }) {
  const instant = useCallback(() => model().Instant.howToHold(isWhole), [isWhole]);
  return <div class="picture">{useShot(instant, Number(isWhole)).picture}</div>;
}
