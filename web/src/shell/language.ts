// The language in use, and what it changes besides the words.

import { computed, effect } from '@preact/signals';
import { core, speakIn, spoken, t } from '../core';
import { notify } from './notices';

export const language = computed(() => spoken().tag);

export function browserLocales(): string[] {
  return [...(navigator.languages ?? []), navigator.language];
}

const sayFailed = () => notify({ id: 'language', text: () => t('load-failed') });

/** Starts in the first of `chosen`, and then of the browser's, that there are words for. */
export async function startLanguage(chosen: string[]): Promise<void> {
  // Offline, only the languages that were used before can be had.
  const wanted = [...chosen, ...browserLocales(), '*', ...core.languages()];
  for (const tag of new Set(wanted.flatMap((locale) => core.languageFor(locale) ?? []))) {
    await trySpeaking(tag);
    if (language.peek()) break;
  }
  if (!language.peek()) throw new Error('no language could be loaded');
  effect(() => {
    document.documentElement.lang = t('language-html');
    document.documentElement.style.cssText = t('language-style');
  });
}

/** Settles once the language has come, or its failure has been reported. */
export function trySpeaking(tag: string): Promise<void> {
  return speakIn(tag).catch(sayFailed);
}
