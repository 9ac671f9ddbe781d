import type { Page } from '@playwright/test';
import { across, faultsAtSizes, openFramed } from './framed.ts';
import { expectMove, LANGUAGES, takeOff } from './rings.ts';
import { expect, expectAccessible, test, withoutWebGL } from './support.ts';

/** A blog with the player in it. */
async function blog(page: Page, site: string, query: string) {
  const body = `<input><iframe src="./#/embed?${query}" width="400" height="300"></iframe>`;
  await page.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site}blog`);
  const frame = page.frameLocator('iframe');
  const shows = (move = '') => expect(frame.locator('h1')).toHaveAttribute('data-next-move', move);
  return { frame, shows, press: (name: string) => frame.getByRole('button', { name }).click() };
}

test('it steps, scrubs and plays through the recursion, and leads to the guide', async ({
  page,
  site,
  context,
}) => {
  const { frame, shows, press } = await blog(page, site, 'n=4');
  const moves = takeOff(4);
  for (const move of moves.slice(0, 4)) {
    await shows(move);
    await press('Next');
  }
  await press('Back');
  await shows(moves[3]);

  const opened = context.waitForEvent('page');
  await frame.getByRole('link', { name: 'Open the full guide' }).click();
  const guide = await opened;
  await expectMove(guide, moves[3]);
  await guide.close();

  await frame.getByRole('slider').fill('8');
  await shows(moves[8]);
  await press('Play');
  await expect(frame.locator('h1')).toHaveText('Done!');
  await press('Play');
  await press('Pause');
  await expect(frame.locator('h1')).toHaveAttribute('data-next-move', /off/);
});

test('it takes keys only when focused, and leaves the history alone', async ({ page, site }) => {
  const { shows, press } = await blog(page, site, 'from=1111&paired=1');
  await shows('1,2 off');
  const entries = await page.evaluate('history.length');
  await expect(page.locator('body')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await shows('1,2 off');
  await press('Next');
  await page.keyboard.press('ArrowRight');
  await shows('1,2 on');
  expect(await page.evaluate('history.length')).toBe(entries);
});

test.describe('where it could store things', () => {
  test.use({ serviceWorkers: 'allow' });
  test('it stores nothing, in 3D either', async ({ page, site, context }) => {
    const { frame, shows, press } = await blog(page, site, 'from=all-off&n=3&view=3d');
    await expect(frame.locator('canvas')).toBeVisible();
    await press('Next');
    await press('3D');
    await shows('2 on');
    await expect(frame.locator('.drawing')).toBeVisible();
    expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
    expect(await page.evaluate('navigator.serviceWorker.getRegistrations()')).toEqual([]);
  });
});

test("it neither reads nor changes the app's saves", async ({ page }) => {
  await page.goto('#/guide?from=all-on&n=5&done=7');
  await expectMove(page, takeOff(5)[7]);
  const saved = await page.evaluate('JSON.stringify(localStorage)');
  await page.goto('#/embed?n=5');
  await expect(page.locator('.player h1')).toHaveAttribute('data-next-move', '1 off');
  await expectAccessible(page);
  expect(await page.evaluate('JSON.stringify(localStorage)')).toBe(saved);
});

test('a bad link says why, and shows no other task', async ({ page }) => {
  for (const [query, why] of [
    ['from=10x1', 'neither on nor off'],
    ['n=99', '99 rings'],
    ['n=3&paired=maybe', 'paired must be'],
  ] as const) {
    await page.goto(`#/embed?${query}`);
    await expect(page.getByRole('alert')).toContainText(why);
    await expect(page.locator('[data-next-move]')).toHaveCount(0);
  }
});

function cutOff(): string[] {
  const parts = document.querySelectorAll('.player > *, .player button, .puzzle-ring.next');
  const isCut = (part: Element) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return scrolls ? ['the page'] : [...parts].filter(isCut).map((part) => part.className);
}

test('it fits any frame from 280 px, in every language', async ({ page }) => {
  await withoutWebGL(page);
  const sizes = across([280, 400, 560, 1200], [200, 280, 340, 800]);
  for (const lang of LANGUAGES) {
    const frame = await openFramed(page, `#/embed?n=12&paired=1&lang=${lang}`);
    await frame.getByRole('slider').fill('1201');
    expect.soft(await faultsAtSizes(frame, sizes, cutOff), lang).toEqual([]);
  }
});
