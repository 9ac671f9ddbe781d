import type { Page } from '@playwright/test';
import { chooseLanguage } from './rings.ts';
import { expect, expectAccessible, test } from './support.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const says = (page: Page) => page.locator('.exhibit-says').last();

/** Answers wrongly and then rightly, and checks the page as it then stands. */
async function answer(page: Page, wrong: string, right: string, reason: string): Promise<void> {
  const question = page.locator('.question');
  const mark = question.getByRole('status');
  await question.getByRole('button', { name: wrong, exact: true }).click();
  await expect(mark).toContainText(`Not quite. The answer is “${right}”.`);
  await expectAccessible(page);
  await question.getByRole('button', { name: right, exact: true }).click();
  await expect(mark).toContainText('Right.');
  await expect(mark).toContainText(reason);
}

test('the contents lead to a lesson, and each lesson to the next', async ({ page }) => {
  await page.goto('#/learn?page=nowhere');
  await expect(page.getByRole('alert')).toContainText('moves, path');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Two moves' }).click();
  await page.getByRole('link', { name: 'Next One path' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'One path' })).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('three rings are freed by hand, and then five are offered', async ({ page }) => {
  await page.goto('#/learn?page=moves');
  await page.getByRole('radio', { name: 'Rods' }).check();
  await expect(page.locator('.anatomy')).toContainText('passes through the next ring');
  await button(page, 'Ring 3, on').click();
  await expect(says(page)).toContainText(/ring 1/i);
  for (const name of [/^Ring 1 Ring/, /^Behind/, /^Ring 1 Ring/, /^1 and 2/]) {
    await button(page, name).click();
  }
  await expect(says(page)).toContainText('All off in 4 moves. The fewest is 5, or 4');
  await button(page, 'Now try 5 rings').click();
  await expect(button(page, 'Ring 5, on')).toBeVisible();
  await answer(page, 'Ring 5', 'Ring 4', 'Ring 3 is the first that is on');
});

test('the line is dragged from all on to the dead end', async ({ page }) => {
  await page.goto('#/learn?page=path');
  await page.getByRole('radio', { name: '9' }).check();
  const line = page.getByRole('slider', { name: 'Place on the path' });
  await expect(line).toHaveValue('341');
  await line.hover();
  await page.mouse.down();
  await page.mouse.move(page.viewportSize()!.width - 1, (await line.boundingBox())!.y);
  await page.mouse.up();
  await expect(page.getByRole('img', { name: 'On the bar: 9.' })).toBeVisible();
  await expect(button(page, 'Toward the dead end')).toBeDisabled();
  await button(page, 'Toward all off').click();
  await expect(line).toHaveValue('510');
  await answer(page, 'Ring 1 on', 'Ring 3 off', 'even');
});

test('blocks open into smaller blocks', async ({ page }) => {
  await page.goto('#/learn?page=wallis');
  const rows = page.locator('.blocks-row');
  await expect(page.locator('.blocks-caption')).toHaveText('Free 2 rings: 2 moves');
  await page.getByRole('radio', { name: '9' }).check();
  await expect(rows.first().locator('small')).toHaveText(['85', '1', '85', '170']);
  await rows.first().getByRole('button').last().click();
  await expect(rows.nth(1).locator('small')).toHaveText(['42', '1', '42', '85']);
  await rows.nth(1).getByRole('button').first().click();
  await expect(page.getByRole('img', { name: 'On the bar: 7, 8.' })).toBeVisible();
  await page.getByRole('slider').fill('12');
  await expect(page.locator('.figure')).toContainText('2730 moves');
  await answer(page, '511', '682', '170 + 1 + 170 + 341');
});

test('a state is read digit by digit, and the wheel turns it', async ({ page }) => {
  await page.goto('#/learn?page=gray');
  await button(page, 'Ring 1, off').click();
  await button(page, 'Next digit').click();
  await button(page, 'Next digit').click();
  await expect(says(page)).toContainText('its 0 flips to 1');
  await button(page, 'All digits').click();
  await expect(says(page)).toContainText('26 moves');

  // A quarter of a turn anticlockwise brings up the state 8 of 32 further on.
  const wheel = page.locator('.wheel');
  const { width } = (await wheel.boundingBox())!;
  await wheel.hover({ position: { x: width - 20, y: width / 2 } });
  await page.mouse.down();
  await wheel.hover({ position: { x: width / 2, y: 20 } });
  await page.mouse.up();
  await expect(page.locator('tr[aria-current=true] td')).toHaveText([
    '2',
    '11000',
    '00011',
    '00010',
  ]);
  await answer(page, '27', '18', '10010');
});

test('one solution is counted in both ways', async ({ page }) => {
  await page.goto('#/learn?page=counts');
  const counts = page.locator('.counters b');
  for (let move = 0; move < 4; move++) await button(page, 'Next move').click();
  await expect(counts).toHaveText(['5', '4']);
  await page.getByRole('slider').press('End');
  await expect(counts).toHaveText(['341', '256']);
  await answer(page, '42', '21', '85 − 64');
});

test('a lesson keeps its place when the language changes', async ({ page }) => {
  await page.goto('#/learn?page=moves');
  await button(page, 'Ring 1, on').click();
  await button(page, 'Ring 4').click();
  await chooseLanguage(page, 'zh');
  await expect(says(page)).toHaveText('第 1 步：下第 1 环');
  await expect(page.locator('.question-mark')).toContainText('答对了。 第 3 环');
});

test('on a phone a formula breaks at an equals sign, not inside a side', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/learn?page=wallis&lang=en');
  const sides = page.locator('.working-formula .typeset > span');
  await expect(sides.filter({ has: page.locator('mfrac') }).first()).toHaveText('=2k+1−13');
  const spreads = await sides.evaluateAll((all) =>
    all.map((side) => {
      const runs = [...side.children].map((run) => run.getBoundingClientRect());
      return (
        Math.max(...runs.map(({ top }) => top)) - Math.min(...runs.map(({ bottom }) => bottom))
      );
    }),
  );
  expect(Math.max(...spreads)).toBeLessThan(0);
});
