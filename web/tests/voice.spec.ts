// A short recording is played in real time as Chromium's microphone. `ear.spec.ts` has the long ones.

import { writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { button, expectMove } from './rings.ts';
import { LONG_CALL, Recording, spoken } from './sounds.ts';
import { fakeSpeech, said } from './speech.ts';
import { expect, test as base, withoutWebGL } from './support.ts';

/** Opens a page in a browser of its own, since the microphone is chosen at launch. */
const test = base.extend<{ pageHearing: (recording: Recording) => Promise<Page> }>({
  pageHearing: async ({ launchOptions }, use, info) => {
    const file = info.outputPath('microphone.wav');
    const args = [
      ...(launchOptions.args ?? []),
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-audio-capture=${file}%noloop`,
    ];
    const browser = await chromium.launch({ ...launchOptions, args });
    await use((recording) => {
      writeFileSync(file, recording.wav());
      return browser.newPage();
    });
    await browser.close();
  },
});

test('its own voice is no step, a long call has the move said again, and a word goes on', async ({
  pageHearing,
}) => {
  const page = await pageHearing(
    new Recording(10)
      .add(0.8, spoken('Ring one off', 'en'))
      .add(3.5, spoken(LONG_CALL, 'en'))
      .add(9, spoken('next', 'en')),
  );
  await fakeSpeech(page, 2500);
  await page.goto('#/guide?from=all-on&go=voice');
  await page.locator('[data-start]').click();
  await expectMove(page, '3 off');
  await expect.poll(() => said(page)).toEqual(['Ring 1 off', 'Ring 1 off', 'Ring 3 off']);
  await expect(page.locator('[data-status]')).toHaveText('Listening: say “next”');
  await button(page, 'Pause').click();
  await expect(page.locator('[data-start]')).toBeVisible();
});

test('a demonstration opened with full hands speaks, and a word goes on a stage and not a move', async ({
  pageHearing,
}) => {
  const page = await pageHearing(
    new Recording(9).add(6, spoken('next', 'en')).add(8, spoken('okay', 'en')),
  );
  await Promise.all([fakeSpeech(page), withoutWebGL(page)]);
  await page.goto('#/guide?from=all-on&go=voice');
  await page.locator('[data-start]').click();
  await page.locator('.show-me').click();
  await expect(page.locator('.caption')).toContainText('3 of 4', { timeout: 20_000 });
  expect((await said(page)).map((words) => words.split(' ')[0])).toEqual([
    'Ring',
    'Carry',
    'Pinch',
    'Hold',
  ]);
  await expect(page.locator('[data-next-move]')).toHaveAttribute('data-next-move', '1 off');
});

test('a word takes a split on the stopwatch, and metal does not', async ({ pageHearing }) => {
  const page = await pageHearing(
    new Recording(8).clinks().add(2, spoken('next', 'en')).add(5, spoken('好', 'cmn')),
  );
  await page.goto('#/train?page=stopwatch&n=5');
  await page.getByRole('radio', { name: 'By voice' }).check();
  await page.keyboard.press('Space');
  for (const ring of [5, 4, 3])
    await expect(page.locator('.split-pad b')).toHaveText(`Ring ${ring} off`);
  await page.waitForTimeout(2500);
  await page.keyboard.press('Space');
  await expect(page.locator('.splits tbody td:first-child')).toHaveText([
    'Ring 5 off',
    'Ring 4 off',
    'The end',
  ]);
});
