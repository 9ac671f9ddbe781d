// For sweeps of many sizes. A frame is resized from inside the page, with nothing to paint and no round trip.

import type { Frame, Page } from '@playwright/test';

export interface Size {
  width: number;
  height: number;
}

export const across = (widths: number[], heights: number[]): Size[] =>
  widths.flatMap((width) => heights.map((height) => ({ width, height })));

/** Opens `link` with nothing stored, in an unseen frame as large as the window. */
export async function openFramed(page: Page, link: string): Promise<Frame> {
  if (page.url() === 'about:blank') {
    await page.route('**/framed', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto('framed');
    await page.unrouteAll();
  }
  const attached = page.waitForEvent('frameattached');
  await page.evaluate((link) => {
    document.querySelector('iframe')?.remove();
    localStorage.clear();
    const frame = document.createElement('iframe');
    frame.style.cssText =
      'position: fixed; inset: 0; width: 100%; height: 100%; border: 0; opacity: 0';
    frame.src = `./${link}`;
    document.body.append(frame);
  }, link);
  return attached;
}

/** What `findFaults` reports at each of `sizes`. It is run in the frame, so it sees only `argument`. */
export async function faultsAtSizes(
  frame: Frame,
  sizes: Size[],
  findFaults: (argument: string) => string[],
  argument = '',
): Promise<string[]> {
  const find = await frame.evaluateHandle<typeof findFaults>(findFaults.toString());
  return frame.evaluate(
    async ({ sizes, find, argument }) => {
      const faults = [];
      for (const { width, height } of sizes) {
        const { style } = frameElement as HTMLElement;
        Object.assign(style, { width: `${width}px`, height: `${height}px` });
        // The page's resize observers run after a frame's callbacks, and before the next task.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const isResized = innerWidth === width && innerHeight === height;
        const found = isResized ? find(argument) : ['the frame kept its size'];
        if (found.length) faults.push(`${width}×${height}: ${found.join('; ')}`);
      }
      return faults;
    },
    { sizes, find, argument },
  );
}
