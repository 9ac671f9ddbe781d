import { computed, effect, signal } from '@preact/signals';
import { core, speakIn, spoken, t, type Settings } from '../core';
import { notify } from './notices';
import { slot } from './storage';

const stored = slot('settings', core.openSettings, core.sealSettings);
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const current = signal<Settings | undefined>(undefined);

/** The language in use: the link's, else the chosen one, else the browser's. */
export const language = computed(() => spoken().tag);

export function settings(): Settings {
  return current.value ?? core.defaultSettings();
}

export async function loadSettings(linkedLanguage = ''): Promise<void> {
  apply(stored.read() ?? core.defaultSettings());
  prefersDark.addEventListener('change', () => apply(settings()));
  stored.watch(() => apply(stored.read() ?? settings()));
  const offered = [
    linkedLanguage,
    settings().lang ?? '',
    ...(navigator.languages ?? []),
    navigator.language,
  ];
  await speakIn(offered.map((tag) => core.languageFor(tag)).find(Boolean) ?? 'en');
  // The script subtag picks the Simplified forms of shared characters.
  effect(
    () =>
      void (document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : language.value),
  );
}

export function changeSettings(change: Partial<Settings>): void {
  apply({ ...settings(), ...change });
  stored.write(settings());
}

export function setLanguage(tag: string): void {
  speakIn(tag).catch(() => notify({ id: 'language', text: () => t('load-failed') }));
}

function apply(next: Settings): void {
  current.value = next;
  const automatic = prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = next.theme === 'auto' ? automatic : next.theme;
}
