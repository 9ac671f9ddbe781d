// The address: `#/guide?from=000010010&paired=1&lang=zh`.

import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { core, t, type Link, type Task } from '../core';
import { onVisit, rewriteAddress } from './history';
import { trySpeaking } from './language';
import { dismiss, notify } from './notices';

export type Params = Record<string, string | undefined>;

export type Screen = ComponentType<{ params: Params }>;

export function currentLink(): { route: string; params: Params } {
  const [, route = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { route: route || 'guide', params: Object.fromEntries(new URLSearchParams(query)) };
}

/** The address that was last followed. `visit` counts them, so that each starts its screen afresh. */
export const link = signal({ ...currentLink(), visit: 0, revisit: false });

export function followLinks(): void {
  onVisit((revisit) => {
    const { route, params } = currentLink();
    dismiss('link');
    const lang = params.lang && core.languageFor(params.lang);
    if (lang) void trySpeaking(lang);
    else if (params.lang) badLink(() => t('link-bad-lang'), 'link-part-bad');
    link.value = { route, params, visit: link.peek().visit + 1, revisit };
  });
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

/** Parameters as the core takes them. */
export function asLink(params: Params): Link {
  return Object.entries(params).filter((pair): pair is [string, string] => pair[1] !== undefined);
}

export function taskParams(task: Task): Params {
  return Object.fromEntries(core.linkOf(task));
}

/** The guide's parameters for a task with `done` moves made. */
export function placeParams(task: Task, done: number): Params {
  return { ...taskParams(task), done: done ? String(done) : '' };
}

export function rewriteLink(params: Params): void {
  rewriteAddress(href(currentLink().route, params));
}

/** A chosen language outranks the one in the link. */
export function dropLinkLanguage(): void {
  rewriteLink({ ...currentLink().params, lang: undefined });
}

export function badLink(
  reason: () => string,
  how: 'link-bad' | 'link-part-bad' = 'link-bad',
): void {
  reportLink(() => t(how, { reason: reason() }));
}

export function reportLink(text: () => string): void {
  notify({ id: 'link', text });
}

/** The one of `options` that a link names. Anything else is reported. */
export function linkedChoice<T extends string>(
  params: Params,
  name: string,
  options: readonly T[],
): T | undefined {
  const chosen = options.find((option) => option === params[name]);
  if (!chosen && params[name] !== undefined) {
    badLink(
      () => t('link-bad-choice', { name, options: options.join(t('number-separator')) }),
      'link-part-bad',
    );
  }
  return chosen;
}
