import type { Page } from '@playwright/test';
import { setHidden } from './device.ts';
import { button, expectMove, shownStep } from './rings.ts';
import { fakeSpeech, said } from './speech.ts';
import { expect, expectAccessible, test, withoutWebGL } from './support.ts';

// WebGL is drawn in software here.
test.slow();

async function show(page: Page, link: string): Promise<void> {
  await page.goto(`#/guide?${link}`);
  await page.locator('.show-me').click();
  await page.locator('.caption').waitFor();
}

const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true });
const caption = (page: Page) => page.locator('.caption');
const labels = (page: Page) => page.locator('.action .mark text');

test('a move is shown in 3D, drawn only on change, and in the drawing once the context is lost', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    Object.assign(window, { asked: 0 });
    window.requestAnimationFrame = (draw) => {
      Reflect.set(window, 'asked', (Reflect.get(window, 'asked') as number) + 1);
      return request(draw);
    };
  });
  await show(page, 'from=000110110');
  const canvas = page.locator('dialog canvas');
  const pictures = [await canvas.screenshot()];
  await expect(labels(page)).toHaveText(['4', '5', 'tip']);
  await page.getByRole('slider').fill('112');
  await expect(caption(page)).toContainText('Tilt ring 5 edgewise');
  pictures.push(await canvas.screenshot());
  for (const name of ['Hands', 'Turn']) {
    await button(page, name).click();
    pictures.push(await canvas.screenshot());
  }
  expect(new Set(pictures.map((picture) => picture.toString('base64'))).size).toBe(4);
  await expectAccessible(page);

  const asked = () => page.evaluate(() => Reflect.get(window, 'asked') as number);
  const before = await asked();
  await page.waitForTimeout(400);
  expect(await asked()).toBe(before);

  // The numbers stand where the drawing puts them, give or take the perspective.
  const number = () => labels(page).nth(1).boundingBox();
  const in3d = await number();
  // In view, 3D would be tried again at once.
  await setHidden(page, true);
  await canvas.evaluate((element: HTMLCanvasElement) =>
    element.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext(),
  );
  await expect(page.locator('dialog .figure')).toBeVisible();
  await expect(caption(page)).toContainText('Tilt ring 5 edgewise');
  const drawn = await number();
  if (!in3d || !drawn) throw new Error('no number');
  expect(Math.hypot(in3d.x - drawn.x, in3d.y - drawn.y)).toBeLessThan(25);
});

test('while 3D is on its way the drawing stands in, and says so', async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/Staged[-.]/, (route) => held.then(() => route.continue()));
  await show(page, 'from=all-on');
  await expect(page.getByText('Loading 3D')).toBeVisible();
  await expect(page.locator('dialog .figure')).toBeVisible();
  release();
  await expect(page.locator('dialog canvas')).toBeVisible();
  await expect(page.getByText('Loading 3D')).toBeHidden();
});

test.describe('without WebGL', () => {
  test.beforeEach(({ page }) => withoutWebGL(page));

  test('each kind of move has the guide’s three steps, each with numbers and an arrow, and Done leads on', async ({
    page,
  }) => {
    for (const [link, ring, after] of [
      ['from=000110110', '4', '1 on'],
      ['from=010&to=111', '2', '1 on'],
      ['from=all-off&paired=1', '1', '1 off'],
      ['from=all-on&lang=zh', '1', '3 off'],
    ] as const) {
      await show(page, link);
      await expect(page.locator('dialog .note')).toContainText(/not available|显示不了/);
      const told = await page.locator('.advice .how li').allTextContents();
      expect(told).toHaveLength(3);
      for (const [step, words] of told.entries()) {
        await expect(shownStep(page)).toHaveText(words);
        await expect(labels(page).first()).toHaveText(ring);
        await expect(page.locator('.drawing .arrow')).toBeVisible();
        await page.keyboard.press(step % 2 ? 'Space' : 'PageDown');
      }
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expectMove(page, after);
    }
  });

  test('a step plays and then waits, and slowly if asked', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await show(page, 'from=11&to=01');
    await page.clock.pauseAt(Date.now() + 60_000);
    const slider = page.getByRole('slider');
    await page.clock.runFor(9000);
    await expect(slider).toHaveValue('67');
    await expect(shownStep(page)).toContainText('Draw the bar back');

    const playedIn = async (ms: number) => {
      await inDialog(page, 'Play this step again').click();
      await page.clock.runFor(ms);
      const reached = Number(await slider.inputValue());
      await page.clock.runFor(20_000);
      return reached;
    };
    const usual = await playedIn(2500);
    await button(page, 'Slow').click();
    expect(usual).toBeGreaterThan(20);
    expect(await playedIn(2500)).toBeLessThan(usual / 2);
  });

  test('its switches outlast a reload, and the parts are pointed out until it has been seen through', async ({
    page,
  }) => {
    await fakeSpeech(page);
    await show(page, 'from=all-on');
    await expect(page.locator('.drawing .skin').first()).toBeAttached();
    for (const name of ['Hands', 'Speak']) await button(page, name).click();
    await page.reload();
    await page.locator('.show-me').click();
    await expect(labels(page)).toHaveText(['1', 'tip']);
    await expect(page.locator('.drawing .skin')).toHaveCount(0);
    for (const name of ['Next', 'Next', 'Close']) await inDialog(page, name).click();
    expect((await said(page)).map((words) => words.split(' ')[0])).toEqual([
      'Draw',
      'Push',
      'Drop',
    ]);

    await button(page, 'More').click();
    await page.getByRole('switch', { name: 'Mirror' }).check();
    await button(page, 'Close').click();
    await page.locator('.show-me').click();
    await expect(labels(page)).toHaveText(['1']);
    await expect(caption(page)).toContainText('base in your right hand');
  });

  test('a puzzle that matches no picture is shown the way out, and Back closes one thing at a time', async ({
    page,
  }) => {
    await page.goto('#/guide');
    await button(page, 'Options').click();
    await button(page, 'Mine matches no picture').click();
    await expect(page.locator('.mishap .drawing')).toHaveCount(2);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Show the way out' }).first().click();
    await expect(shownStep(page)).toContainText('Draw the bar back');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowRight');
    await expect(shownStep(page)).toContainText('over the tip');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(2);
    await page.getByRole('button', { name: 'Show the way out' }).last().click();
    for (const left of [2, 1, 0]) {
      await page.goBack();
      await expect(page.getByRole('dialog')).toHaveCount(left);
    }
  });
});
