import type { Page } from '@playwright/test';
import { button, shownMove, takeOff } from './rings.ts';
import { expect, test } from './support.ts';

const marks = (page: Page) => page.locator('.check-text button');
const verdict = (page: Page) => page.locator('h1[data-verdict]');
const refusal = (page: Page) => page.locator('form [role=alert]');

async function check(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'The list' }).fill(text);
  await button(page, 'Check it').click();
}

const choose = (page: Page, buffer: Buffer) =>
  page.locator('[type=file]').setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer });

test.beforeEach(({ page }) => page.goto('#/check'));

test('a problem is marked, shown, repaired and handed to the guide', async ({ page }) => {
  await button(page, 'Try an example').click();
  await expect(marks(page)).toHaveText(['3 on', '3 on']);
  await expect(page.locator('.check-problem')).toContainText('Line 2, move 9');
  await marks(page).last().click();
  await expect(page.getByRole('img', { name: 'On the bar: 2, 3.' })).toBeVisible();

  await page.getByLabel('Format').selectOption('numbers');
  await button(page, 'Copy repaired list').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.match(/\d+/g)?.map(Number)).toEqual(takeOff(5).map((move) => parseInt(move)));

  await page.getByRole('link', { name: 'Guide me from here' }).click();
  await expect(shownMove(page)).toHaveAttribute('data-next-move', '3 off');
  await page.goBack();
  await expect(marks(page)).toHaveCount(2);
});

test('markup stays text, and marks stay in place after wide characters', async ({ page }) => {
  const text = '<img src=x onerror="throw Error()"><b>𠮷🙂</b>\n下1 下3 上1 上2 下1\n<script>';
  await check(page, text);
  await expect(marks(page)).toHaveText(['上2']);
  expect(await page.locator('.check-text').textContent()).toBe(text);
  await expect(page.locator('main img, main b, main script')).toHaveCount(0);
});

const THREE = '下1 下3 上1 下2 下1';
const legacy = (off: string, on: string) =>
  Buffer.from(THREE.replaceAll('下', off).replaceAll('上', on), 'latin1');

async function expectRead(page: Page, bytes: Buffer): Promise<void> {
  await choose(page, bytes);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'shortest');
  await expect(page.locator('.check-text')).toHaveText(THREE);
}

test('files are read in each encoding', async ({ page }) => {
  for (const bytes of [
    Buffer.from(`\uFEFF${THREE}`),
    Buffer.from(`\uFEFF${THREE}`, 'utf16le'),
    Buffer.from(`\uFEFF${THREE}`, 'utf16le').swap16(),
    legacy('\xCF\xC2', '\xC9\xCF'), // GBK
  ]) {
    await expectRead(page, bytes);
    await button(page, 'Edit the list').click();
  }
});

test.describe('in Taiwan', () => {
  test.use({ locale: 'zh-TW' });
  test('a short Big5 file is read', async ({ page }) => {
    await expect(page.locator('form')).toBeVisible();
    await expectRead(page, legacy('\xA4\x55', '\xA4\x57'));
  });
});

test('several lists are cards, the failing one first, and Back steps out', async ({ page }) => {
  await check(page, `Taking off:\n${THREE}\nPutting on:\n1 on, 2 on, 1 off, 3 on, 1 off`);
  const cards = page.locator('.check-card');
  await expect(cards).toHaveText([/List 2, line 4.*cannot be followed/, /List 1, line 2.*Correct/]);
  await cards.first().click();
  await expect(marks(page)).toHaveText(['1 off']);
  await page.goBack();
  await cards.last().click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'shortest');
  await button(page, 'All lists').click();
  await button(page, 'Edit the list').click();
  await expect(button(page, 'Check it')).toBeVisible();
});

test('a doubtful list shows how it was read, and its verbs settle it', async ({ page }) => {
  await check(
    page,
    'zig 2,zig 1,zag 4,zig 1,zag 2,zig 1,zag 3,zag 1,zag 2,zag 1,zig 6,zag 1'.replaceAll(',', '\n'),
  );
  await expect(refusal(page)).toContainText('give its words for on and off below');
  await expect(page.locator('.check-attempt')).toContainText('“zag 4” was read as');
  await page.getByLabel('Its word for on').fill('zag');
  await page.getByLabel('Its word for off').fill('zig');
  await button(page, 'Check it').click();
  await expect(marks(page).first()).toHaveText('zag 4');
});

test('a dropped list of 87,381 moves shows only the text near its problem', async ({ page }) => {
  const moves = takeOff(17);
  const [missing] = moves.splice(50_000, 1);
  await expect(button(page, 'Check it')).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'list.txt'));
    return transfer;
  }, moves.join('\n'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.locator('.check-problem')).toContainText('Line 50001');
  await expect(page.locator('.check-problem')).toContainText(`ring ${missing}`);
  expect((await page.locator('.check-text').textContent())?.length).toBeLessThan(2000);
  await button(page, 'Edit the list').click();
  await expect(page.getByText('too long to edit here')).toBeVisible();
});

test('what cannot be judged is refused with the way out', async ({ page }) => {
  await check(page, 'Dear diary');
  await expect(refusal(page)).toContainText('no moves in this text');
  await choose(page, Buffer.alloc((2 << 20) + 1, '1 '));
  await expect(refusal(page)).toContainText('longer than 2 MB');
  await choose(page, Buffer.from('%PDF-1.7 1 3 1 2 1'));
  await expect(refusal(page)).toContainText('not a text file');
});

test('a start, a goal and the meaning of 12 can be given', async ({ page }) => {
  await page.getByText('Say how the list').click();
  await page.getByLabel('Start').fill('01x');
  await check(page, '3 off, 1 on');
  await expect(refusal(page)).toContainText('in the start');
  await page.getByLabel('Start').fill('011');
  await page.getByLabel('Goal').fill('110');
  await button(page, 'Check it').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'shortest');

  await button(page, 'Edit the list').click();
  await page.getByLabel('Start').clear();
  await page.getByLabel('Goal').clear();
  await page.getByLabel('Ring twelve').check();
  await check(page, '12 off');
  await expect(page.locator('dl')).toContainText('12 is ring twelve');
});

test('a 12 that could mean either is marked, and is settled by a choice', async ({ page }) => {
  await page.getByText('Say how the list').click();
  await page.getByLabel('Start').fill('101111111111');
  await check(page, '下12');
  await expect(refusal(page)).toContainText('choose what 12 means below');
  await expect(page.locator('.check-text mark')).toContainText('12');
  await page.getByLabel('Ring twelve').check();
  await button(page, 'Check it').click();
  await expect(page.locator('dl')).toContainText('12 is ring twelve');
});

test('a check that takes long says so, and can be stopped', async ({ page }) => {
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await check(page, '1 off');
  await expect(page.getByText('Working it out')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped.')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'The list' })).toHaveValue('1 off');
});

const IN_DOUBT = 'Try this\n1 off\n3 off\nRing 3 is off now.\n1 on\n2 off\n1 off';

test('a line in doubt is marked, and a tap says whether it is a move', async ({ page }) => {
  await check(page, IN_DOUBT);
  await expect(refusal(page)).toContainText('whether line 4 is one of the moves');
  await expect(page.locator('.check-lines [aria-pressed=true]')).toHaveCount(5);
  await button(page, 'Check as marked').click();
  await expect(verdict(page)).toHaveText(/^Correct for 3 rings/);

  // The lines were those of the old text.
  await button(page, 'Edit the list').click();
  await check(page, `\n${IN_DOUBT}`);
  await page.locator('.check-lines .doubt').click();
  await button(page, 'Check as marked').click();
  await expect(page.locator('.check-problem')).toContainText('Line 5');
});

test('several files are a card each, and a bad one stops none of the others', async ({ page }) => {
  const texts = [THREE, '下1 下3 上1 上2 下1', '2 1 4 1 2 1 3 1 2 1', IN_DOUBT, '%PDF-1.7'];
  const buffers = [...texts.map((text) => Buffer.from(text)), Buffer.alloc((2 << 20) + 1, '1 ')];
  await page
    .locator('[type=file]')
    .setInputFiles(
      buffers.map((buffer, index) => ({ name: `<b>${index}`, mimeType: 'text/plain', buffer })),
    );
  const cards = page.locator('.check-card');
  await expect(cards).toHaveText([
    /^<b>0Correct for 3 rings/,
    /cannot be followed.*line 1: move 4/,
    /Correct for 4 rings/,
    /there is a question/,
    /not a text file/,
    /longer than 2 MB/,
  ]);
  await expect(page.getByText('different tasks')).toContainText('4 rings');
  await cards.nth(1).click();
  await expect(marks(page)).toHaveText(['上2']);
  await page.goBack();
  await cards.nth(3).click();
  await button(page, 'Check as marked').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'shortest');
  await button(page, 'All files').click();
  await expect(cards).toHaveCount(6);
});
