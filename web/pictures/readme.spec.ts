// Takes the README's pictures: `cargo xtask pictures`.

import { fileURLToPath } from 'node:url';
import { test } from '../tests/support.ts';

test.use({ viewport: { width: 380, height: 680 }, deviceScaleFactor: 1.5 });

for (const lang of ['en', 'zh']) {
  test(`the README's pictures in ${lang}`, async ({ page }) => {
    const take = (name: string) =>
      page.screenshot({
        path: fileURLToPath(new URL(`../../docs/${name}-${lang}.png`, import.meta.url)),
      });
    await page.goto(`#/guide?lang=${lang}`);
    for (const ring of [1, 2, 3, 6, 9]) await page.locator(`[data-ring="${ring}"]`).click();
    await page.mouse.move(0, 0);
    await take('match');

    await page.locator('.actions .primary').click();
    await page.locator('.tools > :last-child').click();
    await page.getByRole('switch').last().check();
    await page.locator('.dialog-title button').click();
    // The numbers are put under the rods once the first frame is drawn.
    await page.locator('.puzzle-ring[style*=calc]').first().waitFor();
    await take('guide');

    await page.locator('.show-me').click();
    await page.locator('.staged .mark').first().waitFor();
    await page.getByRole('slider').fill('111');
    await page.locator('.staged .mark.named').waitFor();
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await take('move');
  });
}
