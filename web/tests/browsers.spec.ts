// The built files against the oldest browsers that we name, by the published tables of support.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import DoIUse from 'doiuse';
import postcss from 'postcss';
import { OLDEST } from '../build/browsers.ts';
import { DIST } from './host.ts';

const browsers = Object.entries(OLDEST).map((browser) => browser.join(' '));

/** What one of them lacks, and does as well without. */
const HARMLESS = [
  // Desktop Safari has no touch to act on.
  'css-touch-action',
  // The browser's own margins serve.
  'css-paged-media',
  // `100vh` stands before each `100dvh`.
  'viewport-unit-variants',
];

function built(ending: string): string[] {
  const assets = readdirSync(join(DIST, 'assets')).map((name) => join(DIST, 'assets', name));
  return [...assets, join(DIST, 'sw.js')].filter((name) => name.endsWith(ending));
}

async function lackingIn(css: string): Promise<string[]> {
  // The tables do not cover this: a ratio written as one number came after Safari 16.0.
  const lacking: string[] = css.match(/\((min-|max-)?aspect-ratio[^/)]*\)/g) ?? [];
  const checker = new DoIUse({
    browsers,
    onFeatureUsage: ({ feature, featureData }) => {
      if (featureData?.missing && !HARMLESS.includes(feature)) lacking.push(feature);
    },
  });
  await postcss((root, result) => checker.postcss(root, result)).process(css, { from: undefined });
  return lacking;
}

function complaintsAbout(scripts: string[]): string {
  const cli = join(dirname(createRequire(import.meta.url).resolve('es-check')), 'cli/index.js');
  const flags = ['--module', '--checkFeatures', `--browserslistQuery=${browsers.join(', ')}`];
  // The WebAssembly's bindings, and three.js, use these only where they exist.
  const args = [cli, 'checkBrowser', ...scripts, ...flags, '--ignore=SymbolDispose,Float16Array'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return status === 0 ? '' : stdout + stderr;
}

test('the styles need nothing newer', async () => {
  const tooNew = '@media (min-aspect-ratio:1){a:has(b){color:red}}';
  expect(await lackingIn(tooNew)).toEqual(['(min-aspect-ratio:1)', 'css-has']);
  const styles = built('.css').map((file) => readFileSync(file, 'utf8'));
  expect(styles.length).toBeGreaterThan(5);
  expect(await lackingIn(styles.join(''))).toEqual([]);
});

test('the scripts need nothing newer', () => {
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, 'new.js'), '[2, 1].toSorted();');
  expect(complaintsAbout([join(outputDir, 'new.js')])).toContain('ToSorted');
  expect(complaintsAbout(built('.js'))).toBe('');
});
