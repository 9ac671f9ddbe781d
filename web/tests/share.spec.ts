import type { Locator, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { button, expectMove, takeOff, underMore } from './rings.ts';
import { expect, expectAccessible, test } from './support.ts';

const WECHAT =
  'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/116.0 Mobile Safari/537.36 MicroMessenger/8.0.47';

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** What a camera would read from the picture as it is drawn. */
async function scan(code: Locator): Promise<string | undefined> {
  const png = (await code.screenshot()).toString('base64');
  const { data, width, height } = await code.evaluate(async (_, png) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas?.drawImage(picture, 0, 0);
    return { data: [...(canvas?.getImageData(0, 0, width, height).data ?? [])], width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test.use({ deviceScaleFactor: 2, colorScheme: 'dark' });

test('the link, the code and the share sheet carry the place, and the frame the task', async ({
  page,
  site,
}) => {
  await page.addInitScript('navigator.share = async ({ url }) => void (window.shared = url)');
  await page.goto('?from=chat#/guide?from=all-on&n=5&done=6');
  await button(page, 'Next').click();
  await underMore(page, 'Share');
  const link = `${site}#/guide?from=all-on&n=5&done=7`;
  expect(await scan(page.locator('.qr'))).toBe(link);
  await expect(page.locator('.overlay .callout')).toContainText('only on this device');
  await expectAccessible(page);
  await button(page, 'Send the link').click();
  expect(await page.evaluate('window.shared')).toBe(link);
  await button(page, 'Copy the link').click();
  expect(await clipboard(page)).toBe(link);

  await button(page, 'Copy the HTML').click();
  const body = await clipboard(page);
  await page.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('blog');
  await expect(page.locator('iframe')).toHaveAttribute('title', '5 rings, from all on to all off');
  await expect(page.frameLocator('iframe').getByText('Move 1 of 21')).toBeVisible();
  await page.goto(link);
  await expectMove(page, takeOff(5)[7]);
});

test('a card has a code only where the page has a public address', async ({
  page,
  site,
  browser,
}) => {
  await page.goto('#/print?n=5');
  await expect(page.locator('[data-move]')).toHaveCount(21);
  await expect(page.locator('.qr')).toHaveCount(0);

  // The name is answered from the test's own host, and never looked up.
  const published = await browser.newPage({ deviceScaleFactor: 3, serviceWorkers: 'block' });
  const home = 'https://rings.example.org/';
  await published.route('**', async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(home, site) });
    await route.fulfill({ response });
  });
  await published.goto(`${home}#/print?from=110100110&first=9&lang=en`);
  expect(await scan(published.locator('.qr'))).toBe(`${home}#/guide?from=110100110&done=8&lang=en`);

  await published.goto(`${home}#/print?n=9&lang=fr`);
  await expect(published.locator('[data-move]')).toHaveCount(341);
  await published.addStyleTag({ content: '@page { margin: 1in }' });
  for (const format of ['A4', 'Letter']) {
    const paper = (await published.pdf({ format })).toString('latin1');
    expect(paper.match(/\/Type\s*\/Page\b/g), format).toHaveLength(1);
  }
  await published.close();
});

test('a copy that fails says so, and shows the text', async ({ page }) => {
  await page.addInitScript(`
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    document.execCommand = () => false;`);
  await page.goto('#/guide?from=111');
  await underMore(page, 'All moves');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('compact');
  await button(page, 'Copy').click();
  const dialog = page.getByRole('dialog', { name: 'Not copied' });
  await expect(dialog.getByRole('textbox')).toHaveValue('1: -1 -3 +1 -2 -1\n');
  const saved = page.waitForEvent('download');
  await button(page, 'Download').click();
  expect((await saved).suggestedFilename()).toBe('jiulianhuan-compact.txt');
});

test('no field for a state or a list is corrected by the keyboard', async ({ page }) => {
  // As in Safari, where assigning "off" to the property would turn correction on.
  await page.addInitScript(() => {
    Object.defineProperty(HTMLElement.prototype, 'autocorrect', { value: true, writable: true });
  });
  for (const screen of ['check', 'learn?page=calculator', 'learn?page=recurrences']) {
    await page.goto('about:blank');
    await page.goto(`#/${screen}`);
    await expect(page.getByRole('textbox').first()).toHaveAttribute('autocorrect', 'off');
    await expect(page.locator(':is(textarea, [type=text]):not([autocorrect=off])')).toHaveCount(0);
  }
});

test.describe('inside WeChat', () => {
  test.use({ userAgent: WECHAT });

  test('Print offers a real browser, and can still be tried', async ({ page }) => {
    await page.addInitScript('print = () => (window.printed = !document.querySelector("dialog"))');
    await page.goto('#/print?n=4');
    await button(page, 'Print').click();
    await expect(page.getByRole('dialog', { name: 'Open in your browser' })).toBeVisible();
    await button(page, 'Copy the link').click();
    expect(await clipboard(page)).toBe(page.url());
    expect(await page.evaluate('window.printed')).toBeUndefined();
    await button(page, 'Try it here anyway').click();
    await expect.poll(() => page.evaluate('window.printed')).toBe(true);
  });

  test('a backup is copied, and can be pasted elsewhere', async ({ page }) => {
    await page.goto('#/guide?from=all-on&done=100');
    await button(page, 'Settings').click();
    // Both taps come before the module that makes the backup.
    let release = () => {};
    const tapped = new Promise<void>((resolve) => (release = resolve));
    await page.route(/full_bg/, (route) => tapped.then(() => route.continue()));
    await button(page, 'Save a backup').dblclick();
    release();
    await expect(page.getByRole('dialog', { name: 'Open in your browser' })).toHaveCount(1);
    await button(page, 'Copy the text').click();
    const backup = await clipboard(page);

    await page.evaluate(() => localStorage.clear());
    await page.goto('?elsewhere');
    await button(page, 'Settings').click();
    await page.getByText('I have a copy of the text').click();
    await page.getByRole('textbox', { name: 'Pasted text' }).fill(backup);
    await page.locator('.pasted-file button').click();
    await expect(page.locator('.backup .callout')).toContainText('Restored');
    await page.reload();
    await expectMove(page, takeOff(9)[100]);
  });
});
