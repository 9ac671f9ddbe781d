import { signal } from '@preact/signals';
import { core, type Settings } from '../core';
import { startLanguage, trySpeaking } from './language';
import { onStorageChange, storage } from './storage';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const current = signal<Settings | undefined>(undefined);

export function settings(): Settings {
  return current.value ?? core.loadSettings(storage);
}

export async function loadSettings(linkedLanguage = ''): Promise<void> {
  catchUp();
  prefersDark.addEventListener('change', catchUp);
  onStorageChange(catchUp);
  await startLanguage([linkedLanguage, settings().lang ?? '']);
}

export function changeSettings(change: Partial<Settings>): void {
  core.saveSettings(storage, { ...core.loadSettings(storage), ...change });
  catchUp();
}

function catchUp(): void {
  const [before, next] = [current.peek(), core.loadSettings(storage)];
  if (JSON.stringify(next) !== JSON.stringify(before)) current.value = next;
  const chosen = before && next.lang !== before.lang && core.languageFor(next.lang ?? '');
  if (chosen) void trySpeaking(chosen);
  const automatic = prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = next.theme === 'auto' ? automatic : next.theme;
}
