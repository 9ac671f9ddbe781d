// Starts the guide's WebAssembly downloading beside the script, and names the scripts to fetch when idle.

import type { Plugin } from 'vite';
import { demonstration } from './budget.ts';

export function preloadWasm(): Plugin {
  return {
    name: 'preload-wasm',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const file = Object.keys(bundle).find((name) => /guide_bg.*\.wasm$/.test(name));
      if (!file) throw new Error("the guide's WebAssembly is not in the build");
      // Not `<link rel=preload>`: WebKit then downloads it a second time for `fetch`.
      const children = `window.guideWasm = fetch(${JSON.stringify(`./${file}`)})`;
      const words = Object.keys(bundle).filter((name) => name.includes('.model-'));
      const files = new Set([...demonstration(bundle), ...words]);
      const scripts = [...files].filter((name) => name.endsWith('.js'));
      return [
        { tag: 'script', injectTo: 'head-prepend', children },
        {
          tag: 'meta',
          injectTo: 'head',
          attrs: { name: 'demonstration', content: scripts.join(' ') },
        },
      ];
    },
  };
}
