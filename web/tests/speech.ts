// The machines that run the tests have no voices, so a stand-in notes what would be said.

import type { Page } from '@playwright/test';

export const fakeSpeech = (page: Page, lastsMs = 50) =>
  page.addInitScript(`
    window.said = [];
    speechSynthesis.getVoices = () => [{ lang: 'en-GB' }];
    speechSynthesis.speak = (utterance) => {
      if (utterance.text) said.push(utterance.text);
      setTimeout(() => utterance.dispatchEvent(new Event('start')));
      setTimeout(() => utterance.dispatchEvent(new Event('end')), ${lastsMs});
    };
  `);

export const said = (page: Page) => page.evaluate<string[]>('said');
