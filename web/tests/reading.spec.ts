// From the toy to the screen, and one toy on every screen.

import type { Page } from '@playwright/test';
import { button, expectMove, match, stateAfter, takeOff } from './rings.ts';
import { expect, test } from './support.ts';

const title = (page: Page) => page.locator('h1');

/** Answers for each rod that is asked about, as `toy` has it. Gives those rods. */
async function answerRods(page: Page, toy: string): Promise<number[]> {
  const asked = [];
  await expect(title(page)).toContainText('Rod');
  for (let rod; (rod = /^Rod (\d+)/.exec(await title(page).innerText()));) {
    asked.push(Number(rod[1]));
    await button(page, toy[Number(rod[1]) - 1] === '1' ? /^on/i : /^off/i).click();
  }
  return asked;
}

test('a rod that was misread is caught by the count, and put right', async ({ page }) => {
  await page.goto('');
  await button(page, 'Help me read mine').click();
  for (const name of ['Next', 'Next', 'One ring fewer', 'One ring fewer', 'Next'])
    await button(page, name).click();
  expect(await answerRods(page, '1011011')).toEqual([1, 2, 3, 4, 5, 6, 7]);
  await button(page, '4').click();
  await expect(page.getByText('You counted 4, but your answers make 5')).toBeVisible();
  expect(await answerRods(page, '1010011')).toEqual([1, 3, 4]);
  await expect(page.getByText('Your count of 4 agrees')).toBeVisible();
  await expect(page.getByRole('group', { name: 'On the bar: 1, 3, 6, 7.' })).toBeVisible();
});

test('a ring that will not move is explained by two rods, and Back leaves the place alone', async ({
  page,
}) => {
  const moves = takeOff(9);
  await page.goto('#/guide?from=all-on&done=5');
  await button(page, "That ring won't move").click();
  await button(page, /^off/i).click();
  await page.goBack();
  await expectMove(page, '5 off');

  const toy = stateAfter(9, moves.slice(0, 5)).replace('00011', '00001');
  await button(page, "That ring won't move").click();
  expect(await answerRods(page, toy)).toEqual([5, 4]);
  await button(page, '5').click();
  await expect(page.getByRole('img', { name: 'On the bar: 5, 6, 7, 8, 9.' })).toBeVisible();
  await expectMove(page, '1 on');
});

test('tapping shows the check, two loose pieces are lined up, and a goal is set under Options', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('radio', { name: 'Put them back' }).check();
  await expect(page.getByText('In two pieces?')).toBeVisible();
  await match(page, '011000000');
  await expect(page.getByText('2 rods are in the slot')).toBeVisible();
  await button(page, 'Options').click();
  await page.locator('dialog [data-ring="9"]').click();
  await button(page, 'Close').click();
  await expect(page.getByRole('radio', { name: 'My own goal' })).toBeChecked();
  await button(page, 'Show my first move').click();
  await expect(page).toHaveURL(/to=111111110/);
});

test('each number is under its own rod, the tabs make way, and the bar slides free at the end', async ({
  page,
}) => {
  await page.goto('#/guide?from=100000000');
  const middles = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect()).map((box) => box.x + box.width / 2),
      );
  await expect(page.locator('.knob')).toHaveCount(9);
  const rods = await middles('.knob');
  expect(await middles('.puzzle-number')).toEqual(rods.map((x) => expect.closeTo(x, 0)));
  await expect(page.getByRole('link', { name: 'Learn' })).toBeHidden();

  const [home = 0] = await middles('.slot');
  await button(page, 'Next').click();
  await expect.poll(async () => (await middles('.slot'))[0]).toBeGreaterThan(home + 100);
});
