// The whole app as one file, which opens from disk.

import { readFileSync } from 'node:fs';

import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { ICON } from './installable.ts';
import { wasmFrom } from './wasmSource.ts';

/** Base64 spoils later compression, so the xtask compresses the WebAssembly first. */
function packedWasm() {
  const text = readFileSync(new URL('../generated/full_bg.xz', import.meta.url), 'base64');
  const packed = `new Response(Uint8Array.from(atob('${text}'), (byte) => byte.charCodeAt(0)))`;
  return {
    imports: "import { XzReadableStream } from 'xz-decompress';",
    expression: `new Response(new XzReadableStream(${packed}.body)).arrayBuffer()`,
  };
}

export function singleFile(): PluginOption[] {
  const own: Plugin = {
    name: 'single-file',
    enforce: 'post',
    config: () => ({
      // The full module has all of the others, so the file holds only that one.
      resolve: {
        alias: [{ find: /generated\/(guide|play|model)\.js$/, replacement: 'generated/full.js' }],
      },
      build: { emptyOutDir: false },
    }),
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replace('./src/icon.svg', `data:image/svg+xml,${encodeURIComponent(ICON.trim())}`),
    },
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return this.error('the page was not built');
      delete bundle['index.html'];
      this.emitFile({ type: 'asset', fileName: 'jiulianhuan.html', source: page.source });
    },
    writeBundle(_, bundle) {
      const files = Object.keys(bundle);
      if (files.length > 1) this.error(`the single file came out as ${files.join(', ')}`);
    },
  };
  return [wasmFrom(packedWasm), viteSingleFile(), own];
}
