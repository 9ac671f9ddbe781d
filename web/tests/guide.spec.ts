import {
  button,
  expectMove,
  match,
  putOn,
  shownMove,
  stateAfter,
  takeOff,
  underMore,
} from './rings.ts';
import { expect, test } from './support.ts';

const NINE = takeOff(9);

test('a newcomer is led through all nine rings', async ({ page }) => {
  await page.goto('');
  await button(page, 'Show my first move').click();
  await expectMove(page, NINE[0]);
  // Tapped from inside the page: 341 round trips would take most of the suite's time.
  const shown = await button(page, 'Next').evaluate(async (next: HTMLElement) => {
    const moves = [];
    for (let taps = 0; taps < 1000; taps++) {
      const move = document.querySelector('[data-next-move]')?.getAttribute('data-next-move');
      if (!move) break;
      moves.push(move);
      next.click();
      await Promise.resolve();
    }
    return moves;
  });
  expect(shown).toHaveLength(341);
  expect(shown).toEqual(NINE);
  await expect(shownMove(page)).toHaveText('Done!');
  await button(page, 'Now put them back').click();
  await expectMove(page, putOn(9)[0]);
});

test('after a tangle is undone, the way on is to all on, not back to the tangle', async ({
  page,
}) => {
  await page.goto('#/guide?from=110100110&done=141');
  await button(page, 'Now put them back').click();
  await expect(page.locator('.progress')).toContainText('Move 1 of 341');
  await page.goto('#/guide?from=110&to=010&done=1');
  await button(page, 'Now go back again').click();
  await expectMove(page, '1 on');
});

test('the red ring is the one named, even while the last move plays out', async ({ page }) => {
  const red = () => page.locator('.ring.lit').first().getAttribute('style');
  await page.goto('#/guide?from=all-on&done=86');
  await expectMove(page, '1 on');
  const ringOne = await red();
  await button(page, 'Back').click();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // With no frames, the move stays at its start.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.drawing.moving')).toBeAttached();
  expect(await red()).toBe(ringOne);
});

test('many rings fade out on the side that has more', async ({ page }) => {
  const picture = page.locator('.puzzle-scroller');
  const faded = () =>
    picture.evaluate((box) => box.getAttributeNames().filter((name) => name.includes('more')));
  await page.goto('#/guide?n=20');
  await expect.poll(faded).toEqual(['data-more-right']);
  await expect(picture).toHaveCSS('mask-image', /gradient/);
  await picture.evaluate((box) => box.scrollTo({ left: box.scrollWidth }));
  await expect.poll(faded).toEqual(['data-more-left']);
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect.poll(faded).toEqual([]);
});

test('Space and the arrow keys go forward and back', async ({ page }) => {
  await page.goto('#/guide?from=all-on');
  await expectMove(page, NINE[0]);
  for (const key of ['ArrowLeft', 'Space', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) {
    await page.keyboard.press(key);
  }
  await expectMove(page, NINE[3]);
  await button(page, 'Back').click();
  await expectMove(page, NINE[2]);
});

test('matching a half-solved puzzle gives the rest of the way', async ({ page }) => {
  await page.goto('');
  await match(page, stateAfter(9, NINE.slice(0, 101)));
  await expect(page.getByText('240 moves')).toBeVisible();
  await button(page, 'Show my first move').click();
  await expectMove(page, NINE[101]);
});

test('rings 1 and 2 move together when asked to', async ({ page }) => {
  await page.goto('#/guide?from=all-on&n=4&paired=1');
  await expectMove(page, '1,2 off');
});

test('a lost place is found, and named without a guess at why', async ({ page }) => {
  await page.goto('#/guide?from=all-on&done=100');
  await button(page, 'I lost my place').click();
  await match(page, stateAfter(9, NINE.slice(0, 93)));
  await button(page, 'Carry on from here').click();
  await expect(page.getByText('You are 7 moves behind')).toBeVisible();
  await expectMove(page, NINE[93]);
});

test('a slip of the thumb onto a new task loses nothing', async ({ page }) => {
  await page.goto('#/guide?from=all-on&done=100');
  await underMore(page, 'New task');
  await expect(button(page, 'Show my first move')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.locator('.progress')).toContainText('Move 101 of 341');
});

test('the list of twenty rings jumps to any step without drawing them all', async ({ page }) => {
  const twenty = takeOff(20);
  await page.goto('#/guide?from=all-on&n=20');
  await underMore(page, 'All moves');
  await page.getByLabel('Go to move').fill('500000');
  await button(page, 'Go').click();
  await expectMove(page, twenty[499_999]);

  await underMore(page, 'All moves');
  await expect(page.locator('[aria-current=step]')).toBeInViewport();
  expect(await page.locator('dialog li').count()).toBeLessThan(1000);
  await page.locator('dialog li button', { hasText: /^500,?003/ }).click();
  await expectMove(page, twenty[500_002]);
});

test('the list is copied in the chosen format', async ({ page }) => {
  await page.goto('#/guide?from=all-on');
  await underMore(page, 'All moves');
  await page.getByLabel('Format').selectOption('numbers');
  await page.locator('dialog button', { hasText: 'Copy' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.match(/\d+/g)?.map(Number)).toEqual(NINE.map((move) => parseInt(move)));
});

test('a reload, and coming back later, resume at the same step', async ({ page, context }) => {
  await page.goto('#/guide?from=all-on');
  for (let taps = 0; taps < 5; taps++) await button(page, 'Next').click();
  await page.reload();
  await expectMove(page, NINE[5]);
  await page.close();

  const later = await context.newPage();
  await later.goto('');
  await expectMove(later, NINE[5]);
  await later.goto('#/guide?from=all-on');
  await button(later, 'Go back there').click();
  await expectMove(later, NINE[5]);
});

test('a bad link gets its reason and a working page', async ({ page }) => {
  const reasons = {
    '#/nowhere': 'no such page',
    '#/guide?from=10x1': 'x',
    '#/guide?n=21': '20',
    '#/guide?from=101&to=0000': '4',
    '#/guide?paired=maybe': 'paired must be 1 or 0',

    '#/guide?from=%E0%A4%A': '',
    '#/guide?from=<img src=x>': '',
  };
  for (const [link, reason] of Object.entries(reasons)) {
    await page.goto('#/guide');
    await expect(page.locator('.notice')).toHaveCount(0);
    await page.goto(link);
    await expect(page.locator('.notice')).toContainText(RegExp(`cannot be used: .*${reason}`));
    await expect(button(page, 'Show my first move')).toBeEnabled();
    await expect(page.locator('img')).toHaveCount(0);
  }
});

test('a link that is used is not said to be of no use', async ({ page }) => {
  for (const part of ['done=342', 'lang=xx', 'by=leap', 'go=away']) {
    await page.goto(`#/guide?from=all-on&${part}`);
    await page.reload();
    await expect(page.locator('.notice')).toContainText('Part of this link was ignored');
    await expectMove(page, NINE[0]);
  }
});
