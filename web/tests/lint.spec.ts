import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';

const eslint = new ESLint({
  cwd: fileURLToPath(new URL('..', import.meta.url)),
  overrideConfig: ts.configs.disableTypeChecked,
});
const complaints = async (filePath: string, code: string) =>
  (await eslint.lintText(code, { filePath })).flatMap(({ messages }) => messages);

test('only the core may import the WebAssembly', async () => {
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

test('a circle of imports is an error, even of types or on demand', async () => {
  for (const code of [
    "export { Dialog } from './Dialog';",
    "import type { Dialog } from './Dialog'; export type Sheet = typeof Dialog;",
    "await import('../shell/App');",
  ]) {
    expect(await complaints('src/ui/Icon.tsx', code), code).toMatchObject([
      { ruleId: 'import-x/no-cycle', severity: 2 },
    ]);
    expect(await complaints('src/ui/Unused.tsx', code), code).toEqual([]);
  }
});

test("a misused hook is an error, whether Preact's or ours", async () => {
  const inHook = (line: string) =>
    complaints(
      'src/ui/useTried.ts',
      `import { useEffect } from 'preact/hooks';
      import { useWorded } from './hooks';
      export function useTried(ring: number) { ${line}; return [useEffect, useWorded]; }`,
    );
  for (const [line, rule] of [
    ['if (ring) useEffect(() => {})', 'rules-of-hooks'],
    ['useEffect(() => alert(ring), [])', 'exhaustive-deps'],
    ['useWorded(() => ring, [])', 'exhaustive-deps'],
  ] as const) {
    expect(await inHook(line), line).toMatchObject([
      { ruleId: `react-hooks/${rule}`, severity: 2 },
    ]);
  }
  expect(await inHook('useEffect(() => alert(ring), [ring])')).toEqual([]);
});
