// Whoever has both hands on the puzzle cannot scroll.

import { findChromium } from '../build/chromium.ts';
import { across, faultsAtSizes, openFramed } from './framed.ts';
import { LANGUAGES } from './rings.ts';
import { expect, test, withoutWebGL } from './support.ts';

// Real phones, and both sides of each step in the styles.
const SIZES = [
  ...across([320, 360, 375, 390, 412, 540], [553, 568, 600, 620, 640, 680, 720, 732, 780, 915]),
  ...across([568, 640, 740, 844, 932], [320, 340, 390, 500]),
  ...across([768, 1000, 1440], [620, 768, 1024]),
];

const ALWAYS = '.actions button, .tools button, .cue, .phrase button, .puzzle-ring.next';
const SCREENS = {
  'guide?from=all-on&done=85': '.how li, .drawing',
  'guide?from=all-on&n=11&done=110': '.how li, .drawing',
  'guide?from=all-on&n=20&done=110': '.progress span',
  'guide?from=all-on&n=13&done=1358&by=phrase': '.phrase-end button, .drawing',
  'guide?from=all-on&paired=1&done=5&by=phrase&go=voice': '[data-start]',
  'guide?from=all-on&done=14&by=phrase&go=timer': '.hands-free button, .drawing',
  'guide?from=all-on&done=22&by=phrase&go=timer': '.hands-free button, .callout, .drawing',
  'guide?from=all-on&done=30&by=phrase': '.callout, .phrase-end button, .drawing',
  'guide?n=11': '.close-ups p, .match-check, .beside button, .choice > div, .puzzle .drawing',
  'guide?n=9': '.close-ups p, .match-check, .beside button, .choice > div',
  'guide?from=all-on&done=13&by=milestone': '.verse mark, .drawing',
  'guide?from=all-on&done=341': '.finish button',
  'train?page=rhymes&rhyme=eight-step&mode=follow&done=13': '.verse mark, .drawing',
  'train?page=rhymes&rhyme=two-step&mode=follow&done=2': '.verse mark, .drawing',
  'play?level=1': '.coach p, .drawing',
  'play?level=6': '.coach p, .drawing',
  'play?level=11': '.drawing',
  'play?level=13': '.verse-word, .drawing',
  'play?level=16': '.verse mark, .drawing',
  'play?level=18': '.verse mark, .drawing',
  'play?daily=2026-12-20': '.drawing',
};

/** Whatever of `wanted` is cut off or covered, or too narrow for its words. */
function outOfView(wanted: string): string[] {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const mayScroll = !document.querySelector('.fitted');
  const faults =
    scrollWidth > innerWidth || (scrollHeight > innerHeight && !mayScroll) ? ['the page'] : [];
  if (document.querySelector('[data-more-right]') && !location.hash.includes('n=20'))
    faults.push('the handle');
  for (const element of document.querySelectorAll(wanted)) {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const owner = element.closest('.picture') ?? element;
    const points = [
      [left + 2, top + height / 2],
      [right - 2, top + height / 2],
      [left + width / 2, top + 2],
      [left + width / 2, bottom - 2],
    ] as const;
    const isSeen = points.every(([x, y]) => owner.contains(document.elementFromPoint(x, y)));
    const spills =
      element.matches('.fitted > * > button, .phrase button') && element.scrollWidth > width + 1;
    const isOptional = height === 0 && element.matches('.choosing .picture *');
    if ((!isSeen || spills) && !isOptional) faults.push(element.textContent || 'the picture');
  }
  return faults;
}

function tooSmall(picture: string): string[] {
  const { width = 0, height = 0 } = document.querySelector(picture)?.getBoundingClientRect() ?? {};
  // The narrowest phones on their side must share their width with the buttons.
  const share = innerWidth < 600 && innerWidth > innerHeight ? 0.4 : 0.45;
  return width * height < share * innerWidth * innerHeight ? ['the picture is small'] : [];
}

// A sweep waits for a frame at each size.
test.use({
  launchOptions: { executablePath: findChromium(), args: ['--disable-frame-rate-limit'] },
});
test.beforeEach(({ page }) => withoutWebGL(page));

test('a sweep finds a fault that only one size has', async ({ page }) => {
  const frame = await openFramed(page, '#/guide?from=all-on');
  await frame.locator('.drawing').waitFor();
  await frame.addStyleTag({
    content: '@media (width: 375px) and (height: 600px) { .actions { translate: 0 50vh } }',
  });
  expect(await faultsAtSizes(frame, SIZES, outOfView, ALWAYS)).toEqual([
    expect.stringMatching(/^375×600: .*Next/),
  ]);
});

for (const lang of LANGUAGES) {
  test(`the move, Next and the way back are in view at every size, in ${lang}`, async ({
    page,
  }) => {
    test.slow();
    for (const [link, own] of Object.entries(SCREENS)) {
      const frame = await openFramed(page, `#/${link}&lang=${lang}`);
      await frame.locator('.puzzle .drawing').waitFor({ state: 'attached' });
      // From two loose pieces.
      if (link === 'guide?n=9') await frame.getByRole('radio').last().check();
      if (link.includes('go=timer')) {
        await frame.getByRole('slider').fill('10');
        await frame.locator('[data-start]').click();
      }
      if (own.includes('.callout')) {
        await frame.locator('.phrase-end button').click();
        await frame.locator('[data-state]').nth(4).click();
      }
      expect
        .soft(await faultsAtSizes(frame, SIZES, outOfView, `${ALWAYS}, ${own}`), link)
        .toEqual([]);
    }
  });

  test(`each question about the toy fits, in ${lang}`, async ({ page }) => {
    const frame = await openFramed(page, `#/guide?n=13&lang=${lang}`);
    const answer = frame.locator(
      '.read :is(.primary, .close-ups > :first-child, .counts > :first-child)',
    );
    await frame.locator('.match .row > button').click();
    for (let question = 0; question < 18; question++) {
      await answer.waitFor();
      // One rod stands for all, until the count disagrees.
      if (question < 4 || question > 15)
        expect.soft(await faultsAtSizes(frame, SIZES, outOfView, '.read button, .cue')).toEqual([]);
      await answer.dispatchEvent('click');
    }
  });

  test(`the demonstration has about half the screen or more, and nothing over it or cut off, in ${lang}`, async ({
    page,
  }) => {
    const frame = await openFramed(page, `#/guide?from=on:11,12&n=12&to=on:11&lang=${lang}`);
    await frame.locator('.show-me').click();
    // Its longest caption.
    await frame.getByRole('slider').fill('40');
    const parts = 'dialog :is(button, input, .captions [aria-current], .caption, .action)';
    expect(await faultsAtSizes(frame, SIZES, outOfView, parts)).toEqual([]);
    expect(await faultsAtSizes(frame, SIZES, tooSmall, '.action')).toEqual([]);
  });
}
