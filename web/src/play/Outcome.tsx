import { useState } from 'preact/hooks';
import { t, type MessageKey, type Outcome } from '../core';
import { href } from '../shell/link';
import { copy } from '../ui/files';
import { Icon } from '../ui/Icon';

export function Star({ earned }: { earned: boolean }) {
  return (
    <svg class={earned ? 'star earned' : 'star'} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.5l2.9 6.2 6.7.8-5 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-5-4.6 6.7-.8z" />
    </svg>
  );
}

export function Result({ outcome: { stars, toy } }: { outcome: Outcome }) {
  return (
    <>
      <ul class="stars">
        {stars.map(({ earned, text }) => (
          <li key={text}>
            <Star earned={earned} />
            <span class="unseen">{t(earned ? 'star-earned' : 'star-missed')} </span>
            {text}
          </li>
        ))}
      </ul>
      {toy && (
        <p class="callout">
          {toy[1]}{' '}
          <a href={href('train', { page: 'stopwatch', ...Object.fromEntries(toy[0]) })}>
            {t('course-toy-go')}
          </a>
        </p>
      )}
    </>
  );
}

export function Onward({
  outcome: { nextLevel },
  line,
  onLevel,
}: {
  outcome: Outcome;
  line?: string;
  onLevel: (level: number) => void;
}) {
  if (line) return <CopyResult line={line} />;
  return nextLevel ? (
    <button class="primary" onClick={() => onLevel(nextLevel)}>
      {t('course-next')} <Icon name="right" />
    </button>
  ) : (
    <a class="button primary" href={href('play', { page: 'daily' })}>
      {t('play-daily')} <Icon name="right" />
    </a>
  );
}

function CopyResult({ line }: { line: string }) {
  const [said, setSaid] = useState<MessageKey>('daily-copy');
  return (
    <button
      class="primary"
      aria-live="polite"
      onClick={() => void copy('jiulianhuan-daily.txt', line).then(setSaid)}
    >
      {t(said)}
    </button>
  );
}
