import { defineConfig } from '@playwright/test';
import { findChromium } from './build/chromium.ts';

export default defineConfig({
  testDir: 'tests',
  // Runs may overlap, and each empties its folder first.
  outputDir: `test-results/${(process.env.TEST_RUN ??= String(process.pid))}`,
  preserveOutput: 'failures-only',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    actionTimeout: 45_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    // Nothing may depend on it. The tests that are about it allow it.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findChromium() },
  },
});
