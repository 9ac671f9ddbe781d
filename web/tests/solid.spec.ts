import { expect, expectAccessible, test } from './support.ts';

// WebGL is drawn in software here.
test.slow();

test('tapping a ring in 3D moves it, and dragging does not', async ({ page }) => {
  await page.goto('#/play?from=1');
  await page.getByRole('button', { name: '3D' }).click();
  await page.getByRole('button', { name: 'Side' }).click();
  const box = await page.locator('canvas').boundingBox();
  if (!box) throw new Error('no canvas');
  const ring = page.locator('[data-ring="1"]');
  const y = box.y + 0.33 * box.height;

  await page.mouse.move(box.x + box.width / 2, y);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 - 20, y);
  await page.mouse.up();
  await expect(ring).toHaveAttribute('aria-pressed', 'true');
  for (
    let x = 0;
    x < box.width / 2 && (await ring.getAttribute('aria-pressed')) === 'true';
    x += box.height / 25
  ) {
    await page.mouse.click(box.x + box.width / 2 - x, y);
  }
  await expect(ring).toHaveAttribute('aria-pressed', 'false');
});

test('the building template prints at full size', async ({ page }) => {
  await page.goto('#/print?sheet=build&n=5&size=34');
  await expect(page.locator('.paper')).toContainText('not on a workbench');
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  const millimetres = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .map((one) => one.getBoundingClientRect())
          .map(({ x, width }) => [x, width].map((px) => (px * 25.4) / 96)),
      );
  expect((await millimetres('.ruler'))[0]?.[1]).toBeCloseTo(100, 0);
  const [first, second] = await millimetres('.full-size circle');
  expect((second?.[0] ?? 0) - (first?.[0] ?? 0)).toBeCloseTo((22 * 34) / 42.5, 1);

  await page.emulateMedia({ media: 'screen' });
  await page.getByLabel('Ring size').fill('5');
  await expect(page.locator('.paper')).toContainText('from 20 to 100 mm');
});
