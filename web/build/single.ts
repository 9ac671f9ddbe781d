// The whole app as one file, which opens from disk.

import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { ICON } from './installable.ts';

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
  return [viteSingleFile(), own];
}
