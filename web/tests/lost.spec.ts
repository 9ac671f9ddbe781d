// Nothing is lost to a link, a reload, another screen or another tab.

import type { Page } from '@playwright/test';
import { button, deafen, expectMove, match, takeOff, underMore, openSection } from './rings.ts';
import { expect, expectAccessible, test } from './support.ts';

const NINE = takeOff(9);

const moves = (page: Page) => page.locator('[data-moves]');
const progress = (page: Page) => page.locator('.progress');
const ringKeys = (list: string[]) => list.map((move) => parseInt(move)).join('');

async function press(page: Page, key: string, times: number): Promise<void> {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

async function resume(page: Page, reached: RegExp): Promise<void> {
  await button(page, 'Recent').click();
  await page.getByRole('dialog').getByRole('button', { name: reached }).click();
}

test.describe('the guide', () => {
  async function reach57(page: Page): Promise<void> {
    await page.goto('#/guide?from=all-on&done=55');
    await button(page, 'Next').click();
    await expectMove(page, NINE[56]);
  }

  for (const other of ['from=10110', 'from=all-on']) {
    test(`keeps its place when ${other} is opened and followed`, async ({ page }) => {
      await reach57(page);
      await page.goto(`#/guide?${other}`);
      await button(page, 'Next').click();
      await button(page, 'Dismiss').click();
      await page.goto('');
      await expect(progress(page)).toContainText('Move 2 of');
      await button(page, 'Recent').click();
      await expectAccessible(page);
      await button(page, /Move 57 of 341/).click();
      await expect(progress(page)).toContainText('Move 57 of 341');
    });
  }

  test('follows another tab, and a stale one overwrites nothing', async ({ page, context }) => {
    const [stale, awake] = [await context.newPage(), await context.newPage()];
    await deafen(stale);
    for (const tab of [stale, awake]) {
      await tab.goto('#/guide?from=all-on&done=9');
      await expectMove(tab, NINE[9]);
    }
    await reach57(page);
    await expect(progress(awake)).toContainText('Move 57 of');
    await expect(awake).toHaveURL(/done=56/);
    await expect(progress(stale)).toContainText('Move 10 of');
    await button(stale, 'Next').click();
    await expect(progress(stale)).toContainText('Move 57 of');
    await button(stale, 'Next').click();
    await expect(progress(page)).toContainText('Move 58 of');
  });

  test('keeps rings that are matched but not started', async ({ page }) => {
    await page.goto('');
    await match(page, '110100110');
    await page.reload();
    await expect(page.getByRole('group', { name: 'On the bar: 1, 2, 4, 7, 8.' })).toBeVisible();
  });

  test('takes Back as a way out of whatever is open, and then of itself', async ({ page }) => {
    await page.goto('#/learn');
    await reach57(page);
    await button(page, 'I lost my place').click();
    await button(page, 'Options').click();
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.reload();
    await expect(button(page, 'Carry on from here')).toBeVisible();
    await page.goBack();
    await expectMove(page, NINE[56]);

    await underMore(page, 'All moves');
    await page.locator('dialog li button').nth(99).click();
    await expect(page).toHaveURL(/done=99/);
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(/#\/learn$/);
    await page.goForward();
    await expectMove(page, NINE[99]);
  });
});

test.describe('the game', () => {
  async function play40(page: Page): Promise<void> {
    await page.goto('#/play?page=free');
    await expect(moves(page)).toHaveText('0');
    await page.keyboard.type(ringKeys(NINE.slice(0, 40)));
    await expect(moves(page)).toHaveText('40');
  }

  test('is kept when another is started and left', async ({ page }) => {
    await play40(page);
    await button(page, 'New game').click();
    await button(page, 'One ring fewer').click();
    await page.reload();
    await button(page, 'Start the game').click();
    await expect(page).toHaveURL(/n=8/);
    await openSection(page, 'Learn');
    await openSection(page, 'Play');
    await resume(page, /40 moves made/);
    await expect(moves(page)).toHaveText('40');
  });

  test('is kept when a second tab moves', async ({ page, context }) => {
    const [same, other] = [await context.newPage(), await context.newPage()];
    await deafen(same);
    await same.goto('#/play?page=free');
    await other.goto('#/play?n=4');
    await play40(page);
    await other.locator('[data-ring="2"]').click();
    await same.locator('[data-ring="1"]').click();
    await expect(moves(same)).toHaveText('40');
    await page.reload();
    await expect(moves(page)).toHaveText('40');
    await resume(page, /1 move made/);
    await expect(page).toHaveURL(/n=4/);
  });

  test('keeps its record through a replay and an auto-solve', async ({ page }) => {
    const record = page.getByText('25 moves: 4 more than the shortest, 21.');
    await page.goto('#/play?n=5');
    await expect(moves(page)).toHaveText('0');
    await page.keyboard.type(`2222${ringKeys(takeOff(5))}`);
    await expect(record).toBeVisible();
    await button(page, 'Replay').click();
    await page.keyboard.type('aa');
    await page.getByRole('slider', { name: 'Move' }).fill('2');
    await page.keyboard.type('1');
    await expect(page.getByText('You are watching.')).toBeVisible();
    await page.getByRole('slider', { name: 'Speed' }).fill('6');
    await page.keyboard.type('a');
    await expect(record).toBeVisible();

    await button(page, 'Back to my game').click();
    await press(page, 'u', 24);
    await button(page, 'Auto-solve').click();
    await page.getByRole('slider', { name: 'Speed' }).fill('6');
    await expect(page.getByText('Auto-solve made 22 moves.')).toBeVisible();
    await page.reload();
    await expect(moves(page)).toHaveText('1');
    await press(page, 'y', 24);
    await expect(record).toBeVisible();
  });
});

test('the quiz keeps its question, its score and a half-typed answer', async ({ page }) => {
  await page.goto('#/learn?page=quiz&seed=7&count=8');
  for (let question = 1; question < 6; question++) {
    await button(page, 'Show the answer').click();
    await button(page, 'Next question').click();
  }
  await page.locator('.quiz-blanks input').fill('12');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Question 6 of 8' })).toBeVisible();
  await openSection(page, 'Guide');
  await page.goto('#/learn?page=quiz');
  await expect(page.getByRole('heading', { name: 'Question 6 of 8' })).toBeVisible();
  await expect(page.locator('.quiz-blanks input')).toHaveValue('12');
});

test('the drill keeps its score', async ({ page }) => {
  await page.goto('#/train?page=drill');
  await page.locator('.actions button').first().click();
  const score = await page.getByText('of 1 right').innerText();
  await page.reload();
  await expect(page.getByText(score)).toBeVisible();
  await openSection(page, 'Stopwatch');
  await openSection(page, 'Which way?');
  await expect(page.getByText(score)).toBeVisible();
});

test('a rhyme keeps its place and its slips', async ({ page }) => {
  await page.goto('#/train?rhyme=eight-step&mode=memory&done=197');
  await expect(progress(page)).toContainText('197 of 341');
  await page.keyboard.type(
    NINE.slice(197, 200)
      .map((move) => `9${parseInt(move)}`)
      .join(''),
  );
  await page.reload();
  await expect(progress(page)).toHaveText('200 of 341 moves3 slips');
  await openSection(page, 'Stopwatch');
  await openSection(page, 'Rhymes');
  await expect(progress(page)).toHaveText('200 of 341 moves3 slips');
});

test("a teacher's own questions outlast other sheets, and a colleague's link", async ({ page }) => {
  const tasks = page.getByLabel('One task a line');
  await page.goto('#/print?sheet=worksheet&set=own');
  await tasks.fill('10110\n111 to 010');
  await openSection(page, 'Table of states');
  await openSection(page, 'Worksheet');
  await expect(tasks).toHaveValue('10110\n111 to 010');
  await page.goto('#/print?sheet=worksheet&tasks=1111');
  await page.getByLabel('Title').fill('Class 3');
  await button(page, 'Bring it back').click();
  await expect(tasks).toHaveValue('10110\n111 to 010');
});

test("Check's text outlasts a reload, and a file that takes its place", async ({ page }) => {
  const list = page.getByRole('textbox', { name: 'The list' });
  await page.goto('#/check');
  await list.fill('下1 下3');
  await page.reload();
  await expect(list).toHaveValue('下1 下3');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('2 1') });
  await button(page, 'Bring it back').click();
  await expect(list).toHaveValue('下1 下3');
});

test('two worksheets stay apart in two tabs, through a reload', async ({ page, context }) => {
  const other = await context.newPage();
  for (const [tab, seed] of [
    [page, '1'],
    [other, '2'],
  ] as const) {
    await tab.goto(`#/print?sheet=worksheet&seed=${seed}`);
    await tab.getByLabel('Title').fill(`Class ${seed}`);
  }
  await page.reload();
  await expect(page.locator('.paper h1')).toHaveText('Class 1');
  await expect(other.locator('.paper h1')).toHaveText('Class 2');
  await expect(other.locator('.rules')).toContainText('set 2');
});
