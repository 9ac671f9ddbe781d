import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell draws no window round each page, which saves a third of the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser that `CHROMIUM` names, else one on `PATH`. Without one, Playwright uses its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || candidates.find((path) => existsSync(path));
}
