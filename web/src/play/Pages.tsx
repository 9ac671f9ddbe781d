import { t, type PlayPage } from '../core';
import { currentLink, href } from '../shell/link';
import { Tab } from '../ui/Tab';

const PAGES: PlayPage[] = ['course', 'daily', 'free'];

/** The date where the player is, as `2026-12-20`. */
export function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const showsAnotherDay = () => (currentLink().params.daily ?? today()) !== today();

export function Pages({ current }: { current: PlayPage }) {
  return (
    <nav class="tabs pages" aria-label={t('play-pages')}>
      {PAGES.map((page) => (
        <Tab
          key={page}
          href={href('play', { page })}
          current={page === current}
          leadsOn={showsAnotherDay}
        >
          {t(`play-${page}`)}
        </Tab>
      ))}
    </nav>
  );
}
