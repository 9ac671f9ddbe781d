import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';
import typescript from 'typescript';
import ts from 'typescript-eslint';

test('only the core may import the WebAssembly', async () => {
  const eslint = new ESLint({
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    overrideConfig: ts.configs.disableTypeChecked,
  });
  const complaints = async (filePath: string, code: string) =>
    (await eslint.lintText(code, { filePath })).flatMap(({ messages }) => messages);
  for (const code of [
    "export { say } from '../../generated/guide.js';",
    "import '../../generated/full_bg.wasm?url';",
    "await import('../../generated/full.js');",
  ]) {
    expect(await complaints('src/guide/Follow.tsx', code)).toMatchObject([
      { message: expect.stringContaining('Only src/core/index.ts') },
    ]);
    expect(await complaints('src/core/index.ts', code)).toEqual([]);
  }
});

test('no imports go round in a circle, not even of types', () => {
  const source = fileURLToPath(new URL('../src', import.meta.url));
  const importsOf = (file: string) =>
    typescript.preProcessFile(readFileSync(file, 'utf8')).importedFiles.flatMap(({ fileName }) => {
      const path = join(dirname(file), fileName);
      const found = ['.ts', '.tsx', '/index.ts'].map((end) => path + end).find(existsSync);
      return found?.startsWith(source) ? found : [];
    });
  const cleared = new Set<string>();
  const follow = (file: string, trail: string[]) => {
    expect(trail, 'a circle').not.toContain(file);
    if (!cleared.has(file)) importsOf(file).forEach((next) => follow(next, [...trail, file]));
    cleared.add(file);
  };
  follow(join(source, 'main.tsx'), []);
  expect(cleared.size).toBeGreaterThan(70);
});
