// The address: `#/guide?from=000010010&paired=1&lang=zh`.

import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { core, reasonOf, t, type Task } from '../core';
import { dismiss, notify } from './notices';
import { setLanguage } from './settings';

export type Params = Record<string, string | undefined>;

export type Screen = ComponentType<{ params: Params }>;

export interface Link {
  route: string;
  params: Params;
}

export function currentLink(): Link {
  const [, route = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { route: route || 'guide', params: Object.fromEntries(new URLSearchParams(query)) };
}

/** The link that was last followed. `visit` counts them, so that each starts its screen afresh. */
export const link = signal<Link & { visit: number }>({ route: 'guide', params: {}, visit: 0 });

export function followLinks(): void {
  const follow = () => {
    const { route, params } = currentLink();
    clearTimeout(retry);
    dismiss('link');
    const lang = params.lang && core.languageFor(params.lang);
    if (lang) setLanguage(lang);
    else if (params.lang) badLink(() => t('link-bad-lang'));
    link.value = { route, params, visit: link.peek().visit + 1 };
  };
  follow();
  addEventListener('hashchange', follow);
}

/** A link to a screen. If this page's link names a language, so does that one. */
export function href(route: string, params: Params = {}): string {
  const pairs = Object.entries({
    ...params,
    lang: 'lang' in params ? params.lang : currentLink().params.lang,
  });
  const query = pairs.flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return `#/${route}${query.length ? '?' : ''}${query.join('&')}`;
}

export function taskParams(task: Task): Params {
  return { ...core.linkOf(task) };
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** Makes the address say what the screen shows, without adding to the history. */
export function rewriteLink(params: Params): void {
  clearTimeout(retry);
  try {
    history.replaceState(null, '', href(currentLink().route, params));
  } catch {
    // Safari allows only so many changes in half a minute.
    retry = setTimeout(() => rewriteLink(params), 1000);
  }
}

/** A chosen language outranks the one in the link. */
export function dropLinkLanguage(): void {
  rewriteLink({ ...currentLink().params, lang: undefined });
}

export function badLink(reason: () => string): void {
  notify({ id: 'link', text: () => t('link-bad', { reason: reason() }) });
}

/** The task that a link names, if it names one. A bad one is reported. */
export function linkedTask({ from, to, n, paired }: Params): Task | undefined {
  if ([from, to, n, paired].every((part) => part === undefined)) return undefined;
  try {
    return core.taskFromLink({ from, to, n, paired });
  } catch (error) {
    badLink(() => reasonOf(error));
    return undefined;
  }
}

/** The one of `options` that a link names. Anything else is reported. */
export function linkedChoice<T extends string>(
  params: Params,
  name: string,
  options: readonly T[],
): T | undefined {
  const chosen = options.find((option) => option === params[name]);
  if (!chosen && params[name] !== undefined) {
    badLink(() => t('link-bad-choice', { name, options: options.join(t('number-separator')) }));
  }
  return chosen;
}
