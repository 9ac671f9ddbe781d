import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support.ts';

async function look(page: Page, link: string): Promise<void> {
  await page.goto(link);
  // Only the hash has changed, so the screen before may still be showing.
  await page.reload();
  await expect(page.locator('main h1').first()).toBeAttached();
  await expectAccessible(page);
}

async function lookInDialog(page: Page, opener: string): Promise<void> {
  await page.locator(opener).click();
  await expect(page.locator('dialog')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.locator(opener)).toBeFocused();
}

const LESSONS = ['moves', 'path', 'wallis', 'gray', 'counts', 'grains', 'history'];
const PHONE = { width: 390, height: 844 };
const DESK = { width: 1440, height: 900 };

// Each language meets each theme and each size.
for (const [locale, colorScheme, viewport] of [
  ['en-GB', 'light', PHONE],
  ['en-GB', 'dark', DESK],
  ['zh-CN', 'light', DESK],
  ['zh-CN', 'dark', PHONE],
] as const) {
  test.describe(`axe finds nothing in ${locale}, ${colorScheme}, ${viewport.width} wide`, () => {
    test.use({ locale, colorScheme, viewport });

    test('in the guide and its dialogs', async ({ page }) => {
      await look(page, '#/guide?lang=none');
      await expect(page.locator('html')).toHaveAttribute('lang', RegExp(`^${locale.slice(0, 2)}`));
      await lookInDialog(page, '.actions > :first-child');
      await lookInDialog(page, '.top-tools > button:last-child');
      await page.locator('.match .row > button').click();
      await page.locator('.read').waitFor();
      for (let question = 0; question < 4; question++) {
        await expectAccessible(page);
        await page.locator('.read :is(.primary, .close-ups > :first-child)').click();
      }
      await page.goto('#/guide?from=all-on&n=4');
      await page.locator('.tools > :nth-child(3)').click();
      await expect(page.locator('.hands-free')).toBeVisible();
      await expectAccessible(page);
      await lookInDialog(page, '.tools > :nth-child(4)');
      await page.locator('.tools > :nth-child(4)').click();
      await page.locator('.more > :first-child').click();
      await expect(page.locator('.move-list')).toBeVisible();
      await expectAccessible(page);
      await look(page, '#/guide?from=all-on&n=4&done=10');
    });

    test('in Check, Play and Train', async ({ page }) => {
      await page.goto('#/check');
      await page.locator('summary').click();
      await page.locator('.check-buttons .primary').click();
      await expectAccessible(page);
      await page.locator('.check-buttons button').last().click();
      await expect(page.locator('.check-problem')).toBeVisible();
      await expectAccessible(page);

      await look(page, '#/play?page=free');
      await lookInDialog(page, '.tools > :first-child');
      for (const name of ['rhymes', 'drill', 'stopwatch']) await look(page, `#/train?page=${name}`);
    });

    // Their own tests cover a phone in the light.
    if (viewport === PHONE || colorScheme === 'light') return;
    test('in Learn and Print', async ({ page }) => {
      test.slow();
      for (const name of [...LESSONS, 'recurrences', 'calculator', 'quiz'])
        await look(page, `#/learn?page=${name}`);
      for (const sheet of ['card&n=4', 'worksheet', 'table&n=3', 'build'])
        await look(page, `#/print?sheet=${sheet}`);
    });
  });
}
