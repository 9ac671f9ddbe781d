// What leaves the page: files, paper and copied text.

import type { MessageKey } from '../core';
import { openOverlay } from '../shell/overlay';
import { toClipboard } from './clipboard';
import { isInsideApp } from './insideApp';
import { countOnce } from './strayTaps';

/** Does `work`, unless this browser is likely to ignore it. Then it offers other ways, and `text`. */
function inRealBrowser(work: () => void, text?: string): void {
  if (!isInsideApp(navigator)) return work();
  openOverlay('elsewhere', import('../share/Elsewhere'), { text, onTry: work });
}

export function printPage(): void {
  inRealBrowser(() => print());
}

export function download(name: string, content: string | Uint8Array): void {
  inRealBrowser(() => save(name, content), typeof content === 'string' ? content : undefined);
}

/** iOS adds `.txt` to the name of anything that is called plain text. */
const TYPES: Record<string, string> = {
  csv: 'text/csv;charset=utf-8',
  json: 'application/json',
  txt: 'text/plain;charset=utf-8',
  zip: 'application/zip',
};

function save(name: string, content: string | Uint8Array): void {
  const anchor = document.createElement('a');
  const type = TYPES[name.split('.').pop() ?? ''] ?? 'application/octet-stream';
  const file = new Blob([content.slice()], { type });
  anchor.href = URL.createObjectURL(file);
  anchor.download = name;
  anchor.click();
  countOnce();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Copies `text`, or else shows it to be copied by hand or saved. Returns what to tell the user. */
export async function copy(name: string, text: string): Promise<MessageKey> {
  if (await toClipboard(text)) return 'copied';
  const onSave = isInsideApp(navigator) ? undefined : () => save(name, text);
  openOverlay('copy-failed', import('../share/Uncopied'), { text, onSave });
  return 'copy-failed';
}
