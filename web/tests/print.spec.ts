import type { Page } from '@playwright/test';
import { button, LANGUAGES, putOn, stateAfter, takeOff, underMore } from './rings.ts';
import { expect, expectAccessible, test } from './support.ts';

async function open(page: Page, query: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(`#/print?${query}`);
  await page.locator('.paper h1').waitFor();
}

async function pages(page: Page, format: string): Promise<number | undefined> {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g)?.length;
}

const moves = (page: Page) => page.locator('[data-move]').allTextContents();
const answers = (page: Page) => page.locator('.answer-key li b');
const refusal = (page: Page) => page.locator('.printing').getByRole('alert');

for (const lang of LANGUAGES) {
  test(`nine rings fit one sheet in ${lang}, and ten do not`, async ({ page }) => {
    for (const paired of [0, 1]) {
      await open(page, `lang=${lang}&paired=${paired}`);
      await expect(page.locator('[data-move]')).toHaveCount(paired ? 256 : 341);
      expect([await pages(page, 'A4'), await pages(page, 'Letter')]).toEqual([1, 1]);
    }
    // As in Safari before 18.2, which ignores `@page`.
    await page.addStyleTag({ content: '@page { margin: 1in }' });
    expect([await pages(page, 'A4'), await pages(page, 'Letter')]).toEqual([1, 1]);
    // Chromium would shrink a table that is too wide for A4's 159 mm, and Safari may cut it.
    await page.setViewportSize({ width: 600, height: 900 });
    await page.emulateMedia({ media: 'print' });
    await open(page, `lang=${lang}&n=9`);
    expect((await page.locator('.solution table').boundingBox())?.width).toBeLessThanOrEqual(600);
    await page.emulateMedia({ media: null });
    await open(page, `lang=${lang}&n=10`);
    expect(await pages(page, 'A4')).toBe(2);
  });

  test(`eight questions fit a sheet in ${lang}, and later sheets have the title`, async ({
    page,
  }) => {
    for (const [count, sheets] of [
      [8, 1],
      [100, 13],
    ] as const) {
      await open(page, `sheet=worksheet&seed=39&count=${count}&key=none&title=3B&lang=${lang}`);
      expect([await pages(page, 'A4'), await pages(page, 'Letter')]).toEqual([sheets, sheets]);
      await expect(page.getByRole('heading', { name: '3B' })).toHaveCount(sheets);
    }
  });

  test(`the discovery sheet and its plan are a page each in ${lang}`, async ({ page }) => {
    await open(page, `sheet=worksheet&set=discovery&lang=${lang}`);
    await expect(page.locator('.plan a')).toHaveCount(4);
    expect([await pages(page, 'A4'), await pages(page, 'Letter')]).toEqual([2, 2]);
  });

  test(`the picture guide fits one sheet in ${lang}`, async ({ page }) => {
    for (const going of ['off', 'on']) {
      await open(page, `sheet=moves&going=${going}&lang=${lang}`);
      await expect(page.locator('figure .arrow')).toHaveCount(15);
      expect([await pages(page, 'A4'), await pages(page, 'Letter')]).toEqual([1, 1]);
    }
    await expectAccessible(page);
  });
}

test("the card's moves, pictures and milestones follow the recursion", async ({ page }) => {
  await open(page, '');
  const solution = takeOff(9);
  expect(await moves(page)).toEqual(solution);
  const described = solution.flatMap((move, index) => {
    if (parseInt(move) < 4 && index < solution.length - 1) return [];
    const state = [...stateAfter(9, solution.slice(0, index + 1))];
    const on = state.flatMap((digit, ring) => (digit === '1' ? ring + 1 : []));
    return `9 rings. On the bar: ${on.join(', ') || 'none'}.`;
  });
  const pictures = page.locator('tbody .sketch');
  expect(await pictures.evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual(described);
  await expect(page.locator('.reached').first()).toContainText(
    new RegExp(`–${solution.indexOf('9 off') + 1}.*9 off for good`),
  );

  await open(page, 'from=all-off&n=7');
  expect(await moves(page)).toEqual(putOn(7));
});

test('the guide links to the card, where a tap changes the task', async ({ page }) => {
  await page.goto('#/guide?from=all-on&n=5');
  await underMore(page, 'All moves');
  await page.getByRole('link', { name: 'Print a solution card' }).click();
  await expect(page.locator('[data-move]')).toHaveText(takeOff(5));
  await page.getByText('Change the task').click();
  await page.getByRole('group', { name: 'Start' }).locator('[data-ring="5"]').click();
  await expect(page.locator('[data-move]')).toHaveText(takeOff(4));
  await expect(page).toHaveURL(/from=11110/);
});

test('a phone shows each row of moves whole, and a desk the choices beside the sheet', async ({
  page,
}) => {
  await open(page, '');
  await expect(page.locator('.tick.high').first()).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 1440, height: 900 });
  const print = await button(page, 'Print').boundingBox();
  const paper = await page.locator('.paper').boundingBox();
  expect(print && paper && paper.x - print.x - print.width).toBeGreaterThan(0);
});

test('a long task prints a chosen range', async ({ page }) => {
  await open(page, 'n=14&first=9000&last=9020');
  await expect(page.getByText('a card holds up to 4096')).toBeVisible();
  expect(await moves(page)).toEqual(takeOff(14).slice(8999, 9020));
  await page.getByLabel('From move').fill('1');
  await expect(refusal(page)).toContainText('from 1 to 4096');
  await expect(button(page, 'Print')).toBeDisabled();
});

test('dark mode prints black on white', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, 'n=4');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sketch .inked').first()).toHaveCSS('fill', 'rgb(0, 0, 0)');
  await expect(page.locator('.paper')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('a drawn seed survives a reload, and the key has its own page', async ({ page }) => {
  await open(page, 'sheet=worksheet&count=2');
  const questions = await page.locator('.worksheet li').allTextContents();
  expect(questions).toHaveLength(2);
  await page.reload();
  await expect(page.locator('.worksheet li')).toHaveText(questions);
  expect(await pages(page, 'A4')).toBe(2);
  await page.getByRole('switch', { name: 'Print the key alone' }).check();
  await page.reload();
  await expect(answers(page)).toHaveCount(2);
  expect(await pages(page, 'A4')).toBe(1);
  await page.getByLabel('None').check();
  await expect(page.locator('.worksheet li')).toHaveText(questions);
  expect(await pages(page, 'A4')).toBe(1);
  await page.getByLabel('How many').fill('101');
  await expect(refusal(page)).toContainText('from 1 to 100');
});

test("a teacher's states are answered, and copied as text", async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'sheet=worksheet&set=own');
  await page
    .getByLabel('One task a line')
    .fill('11111\n\nall-on to off:1-9\n下下下下到上上上上\nrank:141 -> rank:100\n000\t111');
  const counts = [takeOff(5).length, takeOff(9).length, putOn(4).length, 41, putOn(3).length];
  await expect(answers(page)).toHaveText(counts.map(String));

  const copied = async (name: string) => {
    await button(page, name).click();
    await expect(page.getByText('Copied.')).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied('Copy the key')).toContain('\n1. 21\n2. 341\n');
  await page.getByLabel('With working').check();
  const questions = await copied('Copy the questions');
  expect(questions).toContain('\n1. With 5 rings');
  expect(questions).not.toContain('341');
});

test('a bad line is named, and markup stays text', async ({ page }) => {
  await open(page, 'sheet=worksheet&tasks=111');
  await page.getByLabel('Title').fill('<i>Class 3</i>');
  await expect(page.locator('.paper h1')).toHaveText('<i>Class 3</i>');
  for (const [line, reason] of [
    ['<i>101</i>', 'Line 3, “<i>101</i>”'],
    ['110100110 001001111', 'one state or two'],
    ['101 to 101', 'the start is the goal'],
    ['101 to 1011', 'Line 3, “101 to 1011”'],
    ['1'.repeat(21), '1 to 20 rings'],
    ['1\n'.repeat(100), 'Line 102'],
  ] as const) {
    await page.getByLabel('One task a line').fill(`111\n\n${line}`);
    await expect(refusal(page)).toContainText(reason);
    await expect(page.locator('main i')).toHaveCount(0);
    await expect(button(page, 'Print')).toBeDisabled();
  }
});

test('the table is the Gray code, within its limit', async ({ page }) => {
  await open(page, 'sheet=table&n=5');
  const digits = (value: number) => value.toString(2).padStart(5, '0');
  const rows = Array.from({ length: 32 }, (_, rank) => {
    const gray = digits(rank ^ (rank >> 1));
    return `${rank}${[...gray].reverse().join('')}${gray}${digits(rank)}`;
  });
  await expect(page.locator('tbody tr')).toHaveText(rows);
  await open(page, 'sheet=table&n=11');
  await expect(refusal(page)).toContainText('1 to 10 rings');
});

for (const query of [
  'n=5',
  'sheet=worksheet&seed=1&count=3&key=working',
  'sheet=worksheet&set=discovery',
  'sheet=worksheet&tasks=x',
  'sheet=table&n=3',
]) {
  test(`${query} is accessible, and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, query);
    await page.evaluate(() => document.querySelector('main details')?.setAttribute('open', ''));
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}

test('an answer is typeset', async ({ page }) => {
  await open(page, 'sheet=worksheet&set=classic&lang=en');
  await expect(answers(page).filter({ hasText: '1457' }).locator('msup > *')).toHaveText([
    '3',
    'k',
  ]);
});
