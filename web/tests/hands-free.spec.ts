import type { Page } from '@playwright/test';
import { countHeld, expectHeld, setHidden } from './device.ts';
import { taughtWords } from './ear.ts';
import { button, expectMove, shownMove, takeOff, openSection } from './rings.ts';
import { fakeSpeech, said } from './speech.ts';
import { expect, test } from './support.ts';

const NINE = takeOff(9);
const start = (page: Page) => page.locator('[data-start]').click();

/** Opens the timer with the clock in the test's hands. */
async function openTimer(page: Page, more = ''): Promise<void> {
  await page.clock.install();
  await page.goto(`#/guide?from=all-on&go=timer${more}`);
  await page.locator('[data-start]').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test('the timer speaks each move to the end, and keeps the screen awake', async ({ page }) => {
  await Promise.all([fakeSpeech(page), countHeld(page)]);
  await page.goto('#/guide?from=all-on&n=2');
  await button(page, 'Hands-free').click();
  await page.getByRole('slider').fill('1');
  await start(page);
  await expectHeld(page, 1);
  await expect(shownMove(page)).toHaveText('Done!');
  expect(await said(page)).toEqual(['Ring 2 off', 'Ring 1 off', 'Done!']);
  await expectHeld(page, 0);
});

test('a phrase is called in rhythm, with longer for the ring behind the lead', async ({ page }) => {
  await fakeSpeech(page);
  await openTimer(page, '&by=phrase');
  await start(page);
  for (const [index, ms] of [2000, 4000, 2000, 4000, 2000, 4000].entries()) {
    await page.clock.runFor(ms - 10);
    expect(await said(page)).toEqual(NINE.slice(0, index + 1));
    await expect(page.locator('.phrase button').nth(index)).toHaveAttribute('aria-current');
    await page.clock.runFor(10);
  }
  await expectMove(page, NINE[5]);
  await page.clock.runFor(3000);
  await expectMove(page, NINE[6]);
});

test('the timer stops under every dialog, and waits after an app switch', async ({ page }) => {
  await countHeld(page);
  await openTimer(page);
  await start(page);
  for (const opener of ['Settings', 'Show me how', 'More']) {
    await button(page, opener).click();
    await page.clock.fastForward(20_000);
    await button(page, 'Close').click();
    await expectMove(page, NINE[0]);
  }
  await page.clock.runFor(2000);
  await expectMove(page, NINE[1]);

  await setHidden(page, true);
  await expectHeld(page, 0);
  await setHidden(page, false);
  await expectHeld(page, 1);
  await page.clock.fastForward(20_000);
  await expectMove(page, NINE[1]);
  await expect(page.locator('[data-start]')).toBeVisible();
});

const press = async (page: Page, ...names: string[]) => {
  for (const name of names) await button(page, name).click();
};
for (const [way, leave, move] of [
  ['a new task', (page) => press(page, 'More', 'New task', 'Show my first move'), 0],
  ['a lost place', (page) => press(page, 'I lost my place', 'Carry on from here'), 2],
  ['Cancel', (page) => press(page, 'I lost my place', 'Cancel'), 2],
  ['a reload', (page) => page.reload(), 2],
  ['the language list', (page) => page.getByLabel('Language').focus(), 2],
] satisfies [string, (page: Page) => Promise<unknown>, number][]) {
  test(`after ${way} the timer waits for Start, at the move last called`, async ({ page }) => {
    await openTimer(page, '&by=phrase');
    await start(page);
    for (const ms of [2000, 4000]) await page.clock.runFor(ms);
    await page.clock.resume();
    await leave(page);
    await expect(page.locator('[data-start]')).toBeVisible();
    await page.clock.fastForward(20_000);
    await expectMove(page, NINE[move]);
  });
}

test('turning the 3D picture is not a press', async ({ page }) => {
  test.slow();
  await page.goto('#/guide?from=all-on&go=timer');
  await button(page, 'More').click();
  await page.getByRole('switch', { name: '3D' }).check();
  await button(page, 'Close').click();
  await page.locator('canvas').hover();
  await page.mouse.down();
  await page.locator('canvas').hover({ position: { x: 60, y: 60 } });
  await page.mouse.up();
  await expectMove(page, NINE[0]);
  await page.locator('canvas').click();
  await expectMove(page, NINE[1]);
});

test('a pause and a change of stride keep the move that the timer had reached', async ({
  page,
}) => {
  await openTimer(page, '&by=phrase');
  await start(page);
  for (const ms of [2000, 4000, 2000]) await page.clock.runFor(ms);
  await button(page, 'Pause').click();
  await expect(page.locator('.phrase [aria-current]')).toHaveText('2');
  await button(page, 'More').click();
  await button(page, /^By move/).click();
  await expectMove(page, NINE[3]);
});

test('a dialog stops the time to a milestone, and does not start it again', async ({ page }) => {
  await openTimer(page, '&done=326&by=milestone');
  await start(page);
  await page.clock.runFor(16_000);
  await button(page, 'More').click();
  await button(page, 'Close').click();
  await page.clock.runFor(7900);
  await expect(page).toHaveURL(/done=326/);
  await page.clock.runFor(200);
  await expect(page).toHaveURL(/done=334/);
});

test('the stopwatch takes its wake lock again after an app switch', async ({ page }) => {
  await countHeld(page);
  await page.goto('#/train?page=stopwatch');
  await button(page, /to start/).click();
  for (const hidden of [true, false]) {
    await setHidden(page, hidden);
    await expectHeld(page, Number(!hidden));
  }
});

test('speech that is switched on mid-run starts at once', async ({ page }) => {
  await fakeSpeech(page);
  await openTimer(page);
  await page.getByRole('switch').uncheck();
  await start(page);
  await page.clock.runFor(2000);
  await page.getByRole('switch').check();
  expect(await said(page)).toEqual(['Ring 3 off']);
});

for (const [fault, script] of Object.entries({
  'no speech or wake lock': 'delete window.speechSynthesis; delete Navigator.prototype.wakeLock',
  'no voices': '',
  'a voice that stays silent': 'speechSynthesis.speak = () => {}',
})) {
  test(`with ${fault} it says so, and still advances`, async ({ page }) => {
    await page.addInitScript(script || 'speechSynthesis.getVoices = () => [{ lang: "xx" }]');
    await openTimer(page);
    await start(page);
    await page.clock.runFor(3100);
    await expect(page.getByText("can't read moves aloud")).toBeVisible();
    if (fault.includes('lock')) await expect(page.getByText('screen awake')).toBeVisible();
    await expectMove(page, NINE[1]);
  });
}

test('a pause before the first words begin is not taken for a browser that cannot speak', async ({
  page,
}) => {
  await page.addInitScript('speechSynthesis.speak = () => {}');
  await openTimer(page);
  await start(page);
  await page.clock.runFor(1000);
  await button(page, 'Pause').click();
  await expect(page.locator('[data-status]')).toHaveText('Paused');
  await page.clock.runFor(5000);
  await expect(page.getByText("can't read moves aloud")).toBeHidden();
});

test('the microphone is explained first, and held only while it is listening', async ({ page }) => {
  await Promise.all([countHeld(page), taughtWords(page)]);
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('/ear') && fetched.push(request.url()));
  await page.goto('#/guide?from=all-on&go=timer', { waitUntil: 'networkidle' });
  expect(fetched).toEqual([]);
  await page.getByRole('radio', { name: 'Voice' }).check();
  await expect(page.getByText('Nothing is recorded or sent')).toBeVisible();
  await expect.poll(() => fetched).not.toEqual([]);
  await expectHeld(page, 0, 0);
  await start(page);
  await expectHeld(page, 1, 1);
  await expect(page.getByText('Listening')).toBeVisible();
  for (const hidden of [true, false]) {
    await setHidden(page, hidden);
    await expectHeld(page, Number(!hidden), Number(!hidden));
  }
  await button(page, 'Pause').click();
  await expectHeld(page, 0, 0);
  await start(page);
  await expectHeld(page, 1, 1);
  await openSection(page, 'Learn');
  await expectHeld(page, 0, 0);
});

for (const [script, words] of [
  [
    'navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"))',
    'was not allowed',
  ],
  [
    'navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"))',
    'No microphone',
  ],
  ['delete Navigator.prototype.mediaDevices', 'can be used here'],
] as const) {
  test(`“${words}” comes with the timer, which is not saved as the choice`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto('#/guide?from=all-on&go=timer');
    await page.getByRole('radio', { name: 'Voice' }).check();
    await start(page);
    await expect(page.getByText(words)).toBeVisible();
    expect(await page.evaluate('localStorage["jiulianhuan.settings"]')).toContain('"voice"');
    await page.getByRole('slider').fill('0.5');
    await start(page);
    await expect(page).toHaveURL(/done=\d+&go=timer/);
  });
}

test('a pedal goes on and back, and a knuckle on the picture goes on while hands-free', async ({
  page,
}) => {
  await page.goto('#/guide?from=all-on');
  await page.locator('.drawing').click();
  await button(page, 'Hands-free').click();
  for (const key of ['PageDown', 'Enter', 'Enter', 'PageUp']) await page.keyboard.press(key);
  await expectMove(page, NINE[2]);
  for (let held = 0; held < 4; held++) await page.keyboard.down('PageDown');
  await page.locator('.drawing').click();
  await expect(page).toHaveURL(/done=4&/);
});
