// A lesson on a projector. The first slide is its title, and the room's way in.

import { useState } from 'preact/hooks';
import { full, t, type Lesson, type Slide } from '../core';
import { FittedPuzzle } from '../puzzle/FittedPuzzle';
import { addressOf, reach } from '../share/address';
import { QrCode } from '../share/QrCode';
import { rewriteAddress } from '../shell/history';
import { href } from '../shell/link';
import { useWorded } from '../ui/hooks';
import { Icon } from '../ui/Icon';
import { stepKeys, useKeys } from '../ui/keys';
import { Typeset } from '../ui/Typeset';
import { useWakeLock } from '../ui/wakeLock';
import { storySlides } from './study/History';
import { Pegs } from './study/Tower';
import './presenting.css';

export function Presenting({ lesson, first }: { lesson: Lesson; first: number }) {
  const slides = useWorded(
    () => [...(lesson === 'history' ? storySlides() : []), ...full().slides(lesson)],
    [lesson],
  );
  const within = (place: number) => Math.max(0, Math.min(slides.length, place));
  const [place, setPlace] = useState(within(first));
  const goTo = (wanted: number) => {
    const slide = within(wanted);
    setPlace(slide);
    rewriteAddress(
      href('learn', { page: lesson, present: '1', slide: slide ? String(slide) : undefined }),
    );
  };
  const [forward, back] = [() => goTo(place + 1), () => goTo(place - 1)];
  useKeys({ ...stepKeys(forward, back), ArrowDown: forward, ArrowUp: back, Home: () => goTo(0) });
  useWakeLock(true);

  const slide = slides[place - 1];
  const code = reach() === 'public' && (
    <QrCode address={addressOf('learn', { page: lesson })} label={t('present-scan')} />
  );
  return (
    <div class="presenting">
      {slide ? (
        <Shown {...slide} />
      ) : (
        <div class="slide opening">
          <h3>{t(`learn-${lesson}`)}</h3>
          <p>{t(`learn-${lesson}-about`)}</p>
          {code}
          <p class="soft">{code && t('present-scan')}</p>
        </div>
      )}
      <div class="row">
        <span class="soft">{slide ? `${place} / ${slides.length}` : t('present-keys')}</span>
        <button aria-disabled={place === 0} onClick={back}>
          <Icon name="left" /> {t('guide-back')}
        </button>
        <button
          class="primary"
          data-meaning="next"
          aria-disabled={place === slides.length}
          onClick={forward}
        >
          {t(slide && !slide.said ? 'present-reveal' : 'guide-next')} <Icon name="right" />
        </button>
      </div>
    </div>
  );
}

function Shown({ ask, state, lit, tower, strip, choices, said }: Slide) {
  return (
    <div class="slide" aria-live="polite">
      <h3>{ask}</h3>
      <div class="slide-figure">
        {tower && <Pegs view={tower} discs={tower.pegs.flat().length} />}
        {state && <FittedPuzzle state={state} marked={lit} moveMs={900} solidButton={false} />}
        {strip.length > 0 && (
          <table style={{ '--cells': strip[0]?.length }}>
            <tbody>
              {strip.map(([label, ...cells]) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {cells.map((cell, index) => (
                    <td key={index} class={cell === '?' ? 'unknown' : undefined}>
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {choices.length > 0 && (
          <ul>
            {choices.map((choice) => (
              <li key={choice}>{choice}</li>
            ))}
          </ul>
        )}
      </div>
      <p class="slide-answer">{said && <Typeset phrase={said} />}</p>
    </div>
  );
}
