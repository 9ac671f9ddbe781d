import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';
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
