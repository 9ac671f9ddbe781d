import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support.ts';

const moves = (page: Page) => page.locator('[data-moves]');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function open(page: Page, query: string): Promise<void> {
  await page.goto(`#/play?${query}`);
  await expect(moves(page)).toBeVisible();
}

async function tap(page: Page, ...rings: number[]): Promise<void> {
  for (const ring of rings) await page.locator(`[data-ring="${ring}"]`).click();
}

test('a game is tapped to its end, and says where it turned back', async ({ page }) => {
  await open(page, 'n=3');
  await tap(page, 3);
  await expect(page.getByText('Ring 3 cannot move until ring 1 is off.')).toBeVisible();
  await expect(page.locator('.blocker')).toHaveAttribute('data-ring', '1');
  await expectAccessible(page);

  await tap(page, 2);
  await expect(moves(page)).toHaveText('1');
  const warning = page.getByText('That leads away from the goal.');
  await expect(warning).toBeHidden();
  await page.getByRole('switch').check();
  await expect(warning).toBeVisible();

  await tap(page, 2);
  await button(page, 'Hint').click();
  await expect(page.locator('[data-next-move]')).toHaveAttribute('data-next-move', '1 off');
  await expect(page.getByText('Ring 1 is always free.')).toBeVisible();
  await tap(page, 1, 3, 1, 2, 1);
  await expect(page.getByText('7 moves: 2 more than the shortest, 5.')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Move 1, ring 2 off: 1 move the wrong way').click();
  await expect(moves(page)).toHaveText('1');
  await expectAccessible(page);
});

test('a reload keeps the game, its clock and the undo of a restart', async ({ page }) => {
  await open(page, 'n=4');
  await page.keyboard.type('214');
  await expect(page.locator('[data-clock]')).not.toHaveText('0:00');
  await page.keyboard.type('r');
  await expect(moves(page)).toHaveText('0');
  await page.reload();
  await button(page, 'Undo').click();
  await expect(heading(page)).toHaveText('Ring 4 off');
  await expect(page.locator('[data-clock]')).not.toHaveText('0:00');
  await page.keyboard.type('uuy');
  await expect(moves(page)).toHaveText('2');
});

test('a link to another game offers the unfinished one back', async ({ page }) => {
  await open(page, 'n=4');
  await tap(page, 2, 1);
  await open(page, 'n=5');
  await button(page, 'Go back there').click();
  await expect(moves(page)).toHaveText('2');
  await expect(page).toHaveURL(/n=4/);
});

test('keys reach rings 10 to 20 and the pair', async ({ page }) => {
  await open(page, 'from=on:9,10,19,20&paired=1&lang=zh');
  await page.keyboard.type('0');
  await expect(heading(page)).toHaveText('下第 10 环');
  await page.keyboard.type('+0');
  await expect(page.getByText('要动第 20 环，得先下第 9 环。')).toBeVisible();
  await page.keyboard.type('b');
  await expect(heading(page)).toHaveText('上第 1、2 环');
  await expect(moves(page)).toHaveText('2');
});

test('twenty rings are auto-solved and scrubbed', async ({ page }) => {
  await open(page, 'n=20');
  await button(page, 'Auto-solve').click();
  await expect(moves(page)).not.toHaveText('0');
  await page.getByRole('slider', { name: 'Move' }).fill('174763');
  await expect(heading(page)).toHaveText('Ring 20 off');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await button(page, 'Run').click();
  await expect(page.getByText('Auto-solve made 699,050 moves.')).toBeVisible({ timeout: 60_000 });
});

test('a new game takes a preset, a random start or any state', async ({ page }) => {
  await open(page, 'n=4');
  await button(page, 'New game').click();
  const start = page.getByRole('dialog').getByRole('group', { name: 'Start' }).first();
  await start.getByRole('radio', { name: 'Random' }).check();
  await expect(button(page, 'Start the game')).toBeEnabled();
  await start.getByRole('radio', { name: 'Hardest' }).check();
  await expect(page.getByText('It can be done in 15 moves.')).toBeVisible();
  await expectAccessible(page);
  await start.locator('[data-ring="1"]').click();
  await button(page, 'Start the game').click();
  await expect(page).toHaveURL(/#\/play\?from=1001$/);
});

test('an auto-solve is played on from only when asked, and Back leaves it', async ({ page }) => {
  await open(page, 'n=5');
  await tap(page, 1);
  const watchToMove6 = async () => {
    await button(page, 'Auto-solve').click();
    await page.getByRole('slider', { name: 'Move' }).fill('6');
  };
  await watchToMove6();
  await tap(page, 1);
  await page.goBack();
  await expect(moves(page)).toHaveText('1');
  await watchToMove6();
  await button(page, 'Play from here').click();
  await tap(page, 1);
  await expect(moves(page)).toHaveText('7');
  await button(page, 'Go back there').click();
  await expect(moves(page)).toHaveText('1');
});
