import type { VerseWord } from '../core';
import './verse.css';

/** A rhyme with its current word lit. */
export function Verse({ lines }: { lines: VerseWord[][] }) {
  // The Chinese is shown under a translation. Alone, it is short enough to be set large.
  const original = lines.flat().some(({ chinese }) => chinese) ? '' : ' original';
  return (
    <div class={`verse${original}`}>
      {lines.map((words, line) => (
        <p key={line}>
          {words.map(({ text, chinese, lit }, place) => {
            const Word = lit ? 'mark' : 'span';
            return (
              <Word key={place} class="verse-word">
                <span>{text}</span> {chinese && <small lang="zh-Hans">{chinese}</small>}
              </Word>
            );
          })}
        </p>
      ))}
    </div>
  );
}
