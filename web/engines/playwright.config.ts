// Playwright only runs these tests. It cannot drive the system's own WebKit and Firefox, so WebDriver does.

import { defineConfig } from '@playwright/test';
import type { Engine } from './browser.ts';

const ENGINES: Engine[] = ['webkit', 'firefox'];

export default defineConfig<object, { engine: Engine }>({
  outputDir: '../test-results/engines',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: ENGINES.map((engine) => ({ name: engine, use: { engine } })),
});
