// Starts the guide's WebAssembly downloading beside the script, and not after it.

import type { Plugin } from 'vite';

export function preloadWasm(): Plugin {
  return {
    name: 'preload-wasm',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const file = Object.keys(bundle).find((name) => /guide_bg.*\.wasm$/.test(name));
      if (!file) throw new Error("the guide's WebAssembly is not in the build");
      // Not `<link rel=preload>`: WebKit then downloads it a second time for `fetch`.
      const children = `window.guideWasm = fetch(${JSON.stringify(`./${file}`)})`;
      return [{ tag: 'script', injectTo: 'head-prepend', children }];
    },
  };
}
