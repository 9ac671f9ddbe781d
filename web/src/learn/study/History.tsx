import { useState } from 'preact/hooks';
import { t, type Slide } from '../../core';
import { Icon } from '../../ui/Icon';
import { ClosingQuestion } from '../ClosingQuestion';
import './study.css';
import './history.css';

const KINDS = ['legend', 'hint', 'evidence'] as const;
type Kind = (typeof KINDS)[number];

/** In the order they are shelved. `dealt` is the order they are asked in. */
const CLAIMS = [
  { name: 'qi', kind: 'legend', dealt: 3 },
  { name: 'zhuo', kind: 'legend', dealt: 7 },
  { name: 'zhuge', kind: 'legend', dealt: 0 },
  { name: 'zhuangzi', kind: 'hint', dealt: 2 },
  { name: 'song', kind: 'hint', dealt: 5 },
  { name: 'ming', kind: 'evidence', dealt: 4 },
  { name: 'cardano', kind: 'evidence', dealt: 1 },
  { name: 'wallis', kind: 'evidence', dealt: 9 },
  { name: 'dream', kind: 'evidence', dealt: 6 },
  { name: 'gros', kind: 'evidence', dealt: 8 },
  { name: 'gray', kind: 'evidence', dealt: 10 },
] as const;

/** Each story as a question, and then with its answer. */
export function storySlides(): Slide[] {
  const choices = KINDS.map((kind) => t(`history-${kind}`));
  return [...CLAIMS]
    .sort((one, other) => one.dealt - other.dealt)
    .flatMap(({ name, kind }) => {
      const asking = {
        ask: t(`history-${name}`),
        choices,
        lit: [],
        strip: [],
        state: null,
        tower: null,
      };
      const text = `✓ ${t(`history-${kind}`)}\n${t(`history-${kind}-why`)}`;
      return [
        { ...asking, said: null },
        { ...asking, said: [{ text, sides: [] }] },
      ];
    });
}

export function History() {
  const [{ sorted, guess }, setSorting] = useState<{ sorted: number; guess?: Kind }>({ sorted: 0 });
  const [last, claim] = [sorted - 1, sorted].map((at) => CLAIMS.find(({ dealt }) => dealt === at));
  return (
    <>
      <p>{t('history-opening')}</p>
      <div class="exhibit">
        <div class="claim" aria-live="polite">
          {claim && (
            <p class="soft small">
              {t('history-count', { number: sorted + 1, total: CLAIMS.length })}
            </p>
          )}
          <p class="claim-text">{t(claim ? `history-${claim.name}` : 'history-done')}</p>
        </div>
        <div class="study-buttons even">
          {KINDS.map((kind) => (
            <button
              key={kind}
              data-meaning={claim?.name}
              aria-disabled={!claim}
              onClick={() => claim && setSorting({ sorted: sorted + 1, guess: kind })}
            >
              {t(`history-${kind}`)}
            </button>
          ))}
        </div>
        <div class="claim-mark" role="status">
          {last && guess && (
            <>
              <b>
                <Icon name={guess === last.kind ? 'check' : 'close'} />{' '}
                {t(guess === last.kind ? 'history-right' : 'history-wrong', {
                  kind: t(`history-${last.kind}`),
                })}
              </b>
              <p class="soft small">{t(`history-${last.name}`)}</p>
            </>
          )}
        </div>
        <button class="quiet" onClick={() => setSorting({ sorted: claim ? CLAIMS.length : 0 })}>
          {t(claim ? 'history-show-all' : 'study-again')}
        </button>
      </div>
      <div class="shelves">
        {KINDS.map((kind) => (
          <section key={kind} class={`shelf shelf-${kind}`} aria-label={t(`history-${kind}`)}>
            <h2>{t(`history-${kind}`)}</h2>
            <p class="soft small">{t(`history-${kind}-why`)}</p>
            <ul>
              {CLAIMS.filter((each) => each.kind === kind && each.dealt < sorted).map(
                ({ name }) => (
                  <li key={name}>
                    <b>{t(`history-${name}-tag`)}</b>
                    {t(`history-${name}`)}
                  </li>
                ),
              )}
            </ul>
          </section>
        ))}
      </div>
      <ClosingQuestion lesson="history" />
    </>
  );
}
