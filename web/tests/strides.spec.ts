import type { Page } from '@playwright/test';
import { button, expectMove, match, shownMove, stateAfter, takeOff } from './rings.ts';
import { expect, expectAccessible, test } from './support.ts';

const NINE = takeOff(9);
const phrase = (page: Page) => page.locator('[data-next-phrase]');

async function press(page: Page, times: number): Promise<void> {
  for (let presses = 0; presses < times; presses++) await page.keyboard.press('PageDown');
}

test('43 phrases take nine rings off', async ({ page }) => {
  await page.goto('#/guide?from=all-on&by=phrase');
  await expectAccessible(page);
  const phrases = [];
  for (let presses = 0; presses < 43; presses++) {
    phrases.push(await phrase(page).getAttribute('data-next-phrase'));
    await press(page, 1);
  }
  expect(phrases.join(';')).toBe(NINE.join(';'));
  await expect(phrase(page)).toHaveCount(0);
  await expect(shownMove(page)).toHaveText('Done!');
});

test('the stride changes in mid-phrase, survives a reload, and any move opens its demonstration', async ({
  page,
}) => {
  await page.goto('#/guide?from=all-on&done=9');
  await button(page, 'More').click();
  await button(page, /^By phrase/).click();
  await page.reload();
  await expect(phrase(page)).toHaveAttribute('data-next-phrase', NINE.slice(9, 14).join(';'));
  await expect(page.locator('.stands-out')).toHaveText('4');
  await button(page, 'Ring 2 off').click();
  await expect(page.getByRole('dialog', { name: 'Ring 2 off' })).toBeVisible();
  await button(page, 'Close').click();

  await button(page, 'More').click();
  await button(page, /^By milestone/).click();
  await expect(shownMove(page)).toContainText('Ring 9 off for good');
  await expect(page.locator('.verse mark')).toContainText('three');
  await expectAccessible(page);
  await button(page, 'Next').click();
  await expectMove(page, NINE[86]);
});

test('a longer stride and each demonstration are offered once', async ({ page }) => {
  await page.goto('#/guide?from=all-on');
  await expect(page.getByText('A new kind of move')).toBeVisible();
  await press(page, 4);
  await expectMove(page, '1 off');
  await expect(page.getByText('A new kind of move')).toHaveCount(0);
  await press(page, 12);
  await button(page, 'Go by phrases').click();
  await expect(phrase(page)).toHaveAttribute('data-next-phrase', NINE.slice(16, 22).join(';'));

  await page.goto('#/guide?from=all-on&n=8');
  await expectMove(page, '2 off');
  await press(page, 17);
  await expect(page).toHaveURL(/done=17/);
  await expect(button(page, 'Go by phrases')).toHaveCount(0);
});

test('a slip is mended from a picture, or else by matching', async ({ page }) => {
  await page.goto('#/guide?from=all-on&done=6&by=phrase');
  await button(page, "Mine doesn't").click();
  await expectAccessible(page);
  await page.locator(`[data-state="${stateAfter(9, NINE.slice(0, 11))}"]`).click();
  await expect(page.getByText('You are 3 moves behind')).toBeVisible();
  await expect(phrase(page)).toHaveAttribute('data-next-phrase', NINE.slice(11, 14).join(';'));

  await button(page, "Mine doesn't").click();
  await button(page, 'None of these').click();
  await match(page, stateAfter(9, NINE.slice(0, 40)));
  await button(page, 'Carry on from here').click();
  await button(page, 'Go by single moves').click();
  await expectMove(page, NINE[40]);
  await expect(phrase(page)).toHaveCount(0);
});
