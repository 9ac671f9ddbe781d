import { button, chooseLanguage, expectMove, LANGUAGES, shownMove, takeOff } from './rings.ts';
import { expect, test } from './support.ts';

for (const [locales, lang] of [
  [['zh-TW', 'en'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['de-CH', 'fr-CH', 'en'], 'fr'],
  [['ko', 'ja-JP'], 'ja'],
  [['de'], 'en'],
] as const) {
  test(`a browser that asks for ${locales.join(', ')} gets ${lang}`, async ({ page }) => {
    await page.addInitScript((locales) => {
      Object.defineProperty(navigator, 'languages', { value: locales });
      Object.defineProperty(navigator, 'language', { value: locales[0] });
    }, locales);
    await page.goto('');
    await expect(page.locator('main h1')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
  });
}

test('numbers, fonts and the voice follow the chosen language, which is kept', async ({ page }) => {
  await page.addInitScript('speechSynthesis.speak = (said) => (window.voice = said.lang)');
  await page.goto('#/guide?from=all-on&n=15&go=timer');
  for (const [tag, total, font, voice] of [
    ['fr', '21\u00a0845', 'system-ui', 'fr'],
    ['ja', '21,845', '"Hiragino Sans"', 'ja'],
    ['zh-Hant', '21,845', '"PingFang TC"', 'zh-TW'],
  ] as const) {
    await chooseLanguage(page, tag);
    await expect(page.locator('html')).toHaveCSS('font-family', RegExp(`^${font}`));
    await page.reload();
    expect(await page.locator('.progress').textContent()).toContain(total);
    await page.locator('[data-start]').click();
    await expect.poll(() => page.evaluate('window.voice')).toBe(voice);
  }
});

test('keys work after a language is chosen, and one that fails to come is not shown as chosen', async ({
  page,
}) => {
  await page.route('**/fr.guide*', (route) => route.abort());
  await page.goto('#/guide?from=all-on');
  const menu = page.locator('.languages select');
  for (const [index, tag] of ['zh', 'fr'].entries()) {
    await menu.focus();
    await chooseLanguage(page, tag);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await page.keyboard.press('ArrowRight');
    await expectMove(page, takeOff(9)[index + 1]);
  }
  await expect(page.locator('.notice')).toBeVisible();
  await expect(menu).toHaveValue('zh');
  await page.reload();
  await expect(menu).toHaveValue('zh');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('every language has a move that opens with a capital, and room for its sections', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/guide?from=all-on');
  await expect(button(page, 'Next')).toBeVisible();
  for (const tag of LANGUAGES) {
    await chooseLanguage(page, tag);
    await expect(page.locator('html')).toHaveAttribute('lang', RegExp(`^${tag}`));
    await expect(shownMove(page)).not.toHaveText(/^\s*\p{Ll}/u);
    const tops = await page
      .locator('header nav a')
      .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().top));
    expect(new Set(tops).size, tag).toBe(1);
  }
});
