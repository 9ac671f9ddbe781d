import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { chooseFile, deafen, fixture } from './rings.ts';
import { expect, expectAccessible, test } from './support.ts';

const STOPWATCH = '#/train?page=stopwatch';
const FROZEN = fixture('times-1');

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const rows = (page: Page) => page.locator('.times-rows b');

async function timeOne(page: Page): Promise<void> {
  await button(page, /to start/).click();
  await button(page, /to stop/).click();
}

test('a rhyme shows where it comes in, and is followed word by word', async ({ page }) => {
  await page.goto('#/train?rhyme=twenty');
  const lit = page.locator('.verse mark');
  await expect(lit).toHaveText('one off, 下一个，');
  await button(page, 'One ring fewer').click();
  await expect(lit).toHaveText('both off, 下俩，');
  await expectAccessible(page);

  await button(page, 'Follow along').click();
  const move = page.locator('[data-next-move]');
  await expect(move).toHaveAttribute('data-next-move', '1,2 off');
  await page.keyboard.press('Space');
  await expect(lit).toContainText('再动后一个');
  await page.reload();
  await expect(move).toHaveAttribute('data-next-move', '4 off');
});

test('from memory, a slip shows the word, and the dead end is skipped', async ({ page }) => {
  await page.goto('#/train?rhyme=eight-step&n=3&aim=round&mode=memory');
  await expect(page.getByRole('progressbar', { name: '0 of 9 moves' })).toBeVisible();
  await expect(page.locator('.verse mark')).toHaveCount(0);
  await page.locator('[data-ring="1"]').click();
  await expect(page.getByText('You are at “two”.')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type('21');
  await button(page, 'Skip a move').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Which ring is next?');
  await page.keyboard.type('1213121');
  await expect(page.getByText('The rhyme took you there in 9 moves.')).toBeVisible();
  await expect(page.getByText('1 slip')).toBeVisible();
});

test('the drill rewards the odd and even rule, and gives it as the reason', async ({ page }) => {
  await page.goto('#/train?page=drill');
  for (const correctly of [true, true, false]) {
    await expect(page.getByRole('heading', { name: 'Which way from here?' })).toBeVisible();
    const on = await page.locator('.puzzle-ring.on').count();
    await page.keyboard.press((on % 2 === 1) === correctly ? 'ArrowLeft' : 'ArrowRight');
    await expect(page.getByText(`Count the rings that are on: ${on}.`)).toBeVisible();
    if (correctly) await page.keyboard.press('Space');
  }
  await expect(page.getByText('2 of 3 right · 0 in a row')).toBeVisible();
  await expectAccessible(page);
});

test('the stopwatch runs on through a reload', async ({ page }) => {
  await page.clock.setFixedTime(1_800_000_000_000);
  await page.goto(STOPWATCH);
  await button(page, 'One ring fewer').click();
  await page.keyboard.press('Space');
  await expect(button(page, /to stop/)).toBeVisible();
  await page.reload();
  await page.clock.setFixedTime(1_800_000_247_250);
  await expect(page.locator('.watch-face')).toHaveText('4:07.25');
  await page.keyboard.down('Space');
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(rows(page)).toHaveText(['4:07.25']);
  await expect(button(page, /to start/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Your times for 8 rings' })).toBeVisible();
});

test('two tabs keep each other’s times and deletions', async ({ page, context }) => {
  const deaf = await context.newPage();
  await deafen(deaf);
  await deaf.goto(STOPWATCH);
  await expect(button(deaf, /to start/)).toBeVisible();
  await page.goto(STOPWATCH);
  await timeOne(page);
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(deaf)).toHaveCount(0);
  await timeOne(deaf);
  await expect(rows(page)).toHaveCount(2);
  await button(page, /^Delete/)
    .first()
    .click();
  await expect(rows(page)).toHaveCount(1);
  await timeOne(deaf);
  await expect(rows(deaf)).toHaveCount(2);
  await expect(rows(page)).toHaveCount(2);
});

test('import merges, refuses bad files, and reads what export wrote', async ({ page }) => {
  await page.goto(STOPWATCH);
  await chooseFile(page, FROZEN);
  await expect(page.locator('dd')).toHaveText(['4:07.25', '5:05.10', '–']);
  await expectAccessible(page);
  await timeOne(page);
  await chooseFile(page, FROZEN.replace('"version":1', '"version":2'));
  await expect(page.getByText(/Nothing was imported.*newer version/)).toBeVisible();
  await chooseFile(page, '<b>times</b>');
  await expect(page.getByText(/Nothing was imported from “.+”.*not a file of times/)).toBeVisible();
  await expect(rows(page)).toHaveCount(7);

  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  const exported = readFileSync(await (await downloading).path(), 'utf8');
  await button(page, 'Delete 5:10.00').click();
  await button(page, 'Undo').click();
  await button(page, 'Delete 4:07.25').click();
  await expect(rows(page)).toHaveCount(6);
  await chooseFile(page, exported);
  await expect(page.getByText('Times added: 1. Already here: 7.')).toBeVisible();
  await page.reload();
  await expect(rows(page)).toHaveCount(7);
});

test('with storage full, times last as long as the page', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.goto(STOPWATCH);
  await timeOne(page);
  await timeOne(page);
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole('alert')).toContainText('storage is full');
});

test('a bad link gets a message and a working page', async ({ page }) => {
  await page.goto('#/train?rhyme=limerick');
  await expect(page.getByRole('alert')).toContainText('rhyme must be one of two-step');
  await expect(button(page, 'Follow along')).toBeEnabled();
});
