// Import `test` and `expect` from here, and open screens as `page.goto('#/guide')`.
// Tests run against dist/, or against the server that BASE_URL names.

import { existsSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { DIST, host } from './host.ts';

export { expect };

function stretchTime(): void {
  Object.defineProperty(UIEvent.prototype, 'timeStamp', {
    // A window that a link opens is given this script twice.
    configurable: true,
    get(this: UIEvent) {
      return 1000 * Reflect.get(Event.prototype, 'timeStamp', this);
    },
  });
}

export const test = base.extend<{ watch: void; unhurried: boolean; pace: void }, { site: string }>({
  /** A script taps faster than anyone reads, which the page would take for double taps. */
  unhurried: [true, { option: true }],
  pace: [
    async ({ context, unhurried }, use) => {
      if (unhurried) await context.addInitScript(stretchTime);
      await use();
    },
    { auto: true },
  ],

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      if (process.env.BASE_URL) return use(process.env.BASE_URL);
      if (!existsSync(DIST)) throw new Error('Build the site first: cargo xtask web --build');
      const served = await host();
      await use(served.url);
      await served.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Fails a test in which a page throws, or asks another origin for anything. */
  watch: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const home = new URL(baseURL ?? '').origin;
      context.on('weberror', (error) => faults.push(`page error: ${error.error().stack}`));
      context.on('request', (request) => {
        const { protocol, origin, href } = new URL(request.url());
        if (protocol.startsWith('http') && origin !== home) faults.push(`request to ${href}`);
      });
      // The development server would reload the page whenever a file is saved.
      if (process.env.BASE_URL) await context.routeWebSocket(/.*/, () => {});
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Runs axe on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // The page has no frames, so axe needs no second page to gather its results in.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}

export async function withoutWebGL(page: Page): Promise<void> {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
}
