// A teacher with a projector, a clicker and a printer.

import { button, LANGUAGES } from './rings.ts';
import { expect, expectAccessible, test } from './support.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const LESSONS = ['moves', 'path', 'wallis', 'gray', 'counts', 'grains', 'recurrences', 'history'];

test('a clicker steps a lesson, an answer waits for it, and a reload keeps the slide', async ({
  page,
}) => {
  await page.goto('#/learn?page=wallis');
  await button(page, 'Present').click();
  await page.keyboard.press('PageDown');
  await expect(page.locator('.slide h3')).toHaveText('How many moves to free 2 rings?');
  await expect(page.locator('.slide-answer')).toBeEmpty();
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Space', 'PageDown', 'PageDown', 'PageUp'])
    await page.keyboard.press(key);
  await page.reload();
  await expect(page.locator('.slide-answer')).toHaveText('2 moves');
  await page.keyboard.press('Escape');
  await expect(page.locator('.blocks')).toBeVisible();
  await expect(page).toHaveURL(/page=wallis$/);
});

test('the room gets a code only where the page has a public address', async ({
  page,
  context,
  baseURL,
}) => {
  await page.goto('#/learn?page=gray&present=1');
  await expect(page.locator('.slide.opening')).toBeVisible();
  await expect(page.locator('.qr')).toHaveCount(0);

  // In a context of its own, since this one forbids other origins. Every request is answered here.
  const school = await context.browser()?.newPage({ serviceWorkers: 'block' });
  if (!school) throw new Error('no browser');
  await school.route('**/*', async (route) => {
    const url = new URL(new URL(route.request().url()).pathname.slice(1), baseURL).href;
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await school.goto('https://rings.example.org/#/learn?page=gray&present=1');
  await expect(school.locator('.opening .qr')).toBeInViewport({ ratio: 1 });
  await school.close();
});

for (const lang of LANGUAGES) {
  test(`every slide fits the screen in large letters, in ${lang}`, async ({ page }) => {
    for (const lesson of LESSONS) {
      await page.goto(`#/learn?page=${lesson}&present=1&lang=${lang}`);
      await expect(page).toHaveURL(RegExp(lesson));
      await page.locator('.slide.opening').waitFor();
      const faults = await page
        .locator('.presenting .primary')
        .evaluate(async (next: HTMLElement) => {
          const faults = [];
          while (next.ariaDisabled !== 'true') {
            next.click();
            await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
            const room = document.querySelector('.slide-figure')?.getBoundingClientRect();
            for (const part of document.querySelectorAll('.slide-figure > *')) {
              const { left, right, top, bottom, width } = part.getBoundingClientRect();
              const isInside =
                room &&
                left >= room.left - 1 &&
                right <= room.right + 1 &&
                top >= room.top - 1 &&
                bottom <= room.bottom + 1;
              const isLarge =
                (width > 300 || part.matches('table')) &&
                parseFloat(getComputedStyle(part).fontSize) >= 22;
              if (!isInside || !isLarge) faults.push(`${location.hash}: ${part.tagName}`);
            }
          }
          return faults;
        });
      expect.soft(faults).toEqual([]);
    }
  });
}

test('a worksheet is chosen by topic and level, states the rules and draws its states', async ({
  page,
}) => {
  await page.goto('#/print?sheet=worksheet&seed=7');
  await page.getByLabel('Topic').selectOption('direction');
  await page.getByLabel('Difficulty').selectOption('1');
  await expect(page).toHaveURL(/topic=direction&level=1/);
  const first = await page.locator('.worksheet li').allTextContents();
  await expect(page.locator('.worksheet .rules')).toContainText('Rule 2');
  await expect(page.locator('.worksheet li .drawing')).toHaveCount(16);
  await button(page, 'New set').click();
  await expect(page.locator('.worksheet li')).not.toHaveText(first);
});
