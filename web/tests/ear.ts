// The built ear, with no browser round it.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { RATE, Recording } from './sounds.ts';

/** As many samples as the page hands over at a time. */
const PIECE = Math.round(0.03 * RATE);

export async function earTaught(...words: Parameters<Recording['teaching']>) {
  // Imported late, so that the tests can be listed before anything is built.
  const { Ear, initSync } = await import('../generated/ear.js');
  initSync({ module: readFileSync(new URL('../generated/ear_bg.wasm', import.meta.url)) });
  let saved: string | undefined;
  const ear = new Ear(RATE, {
    read: () => saved,
    names: () => [],
    write: (_, [text]) => Boolean((saved = text)),
    hold() {},
    held: () => undefined,
    refused: () => [],
    setAside() {},
  });
  /** What is heard, and at which second. */
  const hear = ({ samples }: Recording) => {
    const heard = [];
    for (let end = PIECE; end <= samples.length; end += PIECE) {
      const word = ear.hear(samples.subarray(end - PIECE, end));
      if (word) heard.push({ word, second: end / RATE });
    }
    return heard;
  };
  hear(new Recording(14).teaching(...words));
  return { hear, saved, view: ear.view() };
}

/** As if "next" and "wait" had been taught on an earlier visit. */
export async function taughtWords(page: Page): Promise<void> {
  const { saved } = await earTaught();
  await page.addInitScript(`localStorage['jiulianhuan.voice'] = ${JSON.stringify(saved)}`);
}
