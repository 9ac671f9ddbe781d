import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../core';
import { rewriteAddress } from '../shell/history';
import { href, link, linkedChoice, type Params } from '../shell/link';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { LESSONS, pages, TOOLS, type PageName } from './pages';
import { Presenting } from './Presenting';
import './learn.css';

const ORDER: readonly PageName[] = [...LESSONS, ...TOOLS];

export function LearnScreen({ params }: { params: Params }) {
  const [name] = useState(() => linkedChoice(params, 'page', ORDER));
  const title = useRef<HTMLHeadingElement>(null);
  // The link that led here was at the foot of a page, and has gone with it.
  useLayoutEffect(() => {
    if (link.peek().visit === 1) return;
    scrollTo(0, 0);
    title.current?.focus({ preventScroll: true });
  }, []);

  const lesson = LESSONS.find((lesson) => lesson === name);
  const [presents, setPresents] = useState(() => !!linkedChoice(params, 'present', ['1']));
  const [first, setFirst] = useState(Math.trunc(Number(params.slide)) || 0);
  const present = (is: boolean) => {
    setPresents(is);
    setFirst(0);
    rewriteAddress(href('learn', { page: name, present: is ? '1' : undefined }));
  };

  const Page = name && pages[name];
  const place = name ? ORDER.indexOf(name) : -1;
  return (
    <div class="page learn">
      <div class="learn-title">
        {name && (
          <p class="learn-place">
            <a href={href('learn')}>{t('learn-contents')}</a>
            {lesson && (
              <>
                <span>{t('learn-place', { lesson: place + 1, lessons: LESSONS.length })}</span>
                <button class="quiet" onClick={() => present(true)}>
                  <Icon name="play" /> {t('present')}
                </button>
              </>
            )}
          </p>
        )}
        <h1 ref={title} tabIndex={-1}>
          {t(name ? `learn-${name}` : 'learn-title')}
        </h1>
      </div>
      {lesson && presents ? (
        <Dialog title={t(`learn-${lesson}`)} class="whole" onClose={() => present(false)}>
          <Presenting lesson={lesson} first={first} />
        </Dialog>
      ) : Page ? (
        <Page params={params} />
      ) : (
        <Contents />
      )}
      {name && (
        <nav class="learn-turn" aria-label={t('learn-turn')}>
          <Turn way="prev" name={ORDER[place - 1]} />
          <Turn way="next" name={ORDER[place + 1]} />
        </nav>
      )}
    </div>
  );
}

function Contents() {
  const entry = (name: PageName, mark?: number) => (
    <li key={name}>
      <a href={href('learn', { page: name })}>
        {mark && <i aria-hidden="true">{mark}</i>}
        <b>{t(`learn-${name}`)}</b>
        <span>{t(`learn-${name}-about`)}</span>
      </a>
    </li>
  );
  return (
    <>
      <p class="soft">{t('learn-about')}</p>
      <ol class="learn-contents">{LESSONS.map((name, index) => entry(name, index + 1))}</ol>
      <ul class="learn-contents tools-list">{TOOLS.map((name) => entry(name))}</ul>
    </>
  );
}

function Turn({ way, name }: { way: 'prev' | 'next'; name?: PageName }) {
  if (!name) return null;
  return (
    <a class={way} rel={way} href={href('learn', { page: name })}>
      <span>
        {way === 'prev' && <Icon name="left" />}
        {t(`learn-${way}`)}
        {way === 'next' && <Icon name="right" />}
      </span>
      <b>{t(`learn-${name}`)}</b>
    </a>
  );
}
