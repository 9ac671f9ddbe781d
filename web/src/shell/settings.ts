import { computed, effect, signal } from '@preact/signals';
import { core, speakIn, spoken, t, type Settings } from '../core';
import { notify } from './notices';
import { onStorageChange, storage } from './storage';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const current = signal<Settings | undefined>(undefined);

/** The language in use: the link's, else the chosen one, else the browser's. */
export const language = computed(() => spoken().tag);

export function settings(): Settings {
  return current.value ?? core.loadSettings(storage);
}

export async function loadSettings(linkedLanguage = ''): Promise<void> {
  catchUp();
  prefersDark.addEventListener('change', catchUp);
  onStorageChange(catchUp);
  const browser = [...(navigator.languages ?? []), navigator.language];
  const offered = [linkedLanguage, settings().lang ?? '', ...browser];
  await speakIn(offered.map((tag) => core.languageFor(tag)).find(Boolean) ?? 'en');
  effect(() => {
    // The script subtag picks the Simplified forms of shared characters.
    document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : language.value;
  });
}

export function changeSettings(change: Partial<Settings>): void {
  core.saveSettings(storage, { ...core.loadSettings(storage), ...change });
  catchUp();
}

export function setLanguage(tag: string): void {
  speakIn(tag).catch(() => notify({ id: 'language', text: () => t('load-failed') }));
}

function catchUp(): void {
  const [before, next] = [current.peek(), core.loadSettings(storage)];
  if (JSON.stringify(next) !== JSON.stringify(before)) current.value = next;
  const chosen = before && next.lang !== before.lang && core.languageFor(next.lang ?? '');
  if (chosen) setLanguage(chosen);
  const automatic = prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = next.theme === 'auto' ? automatic : next.theme;
}
