// The generated module fetches its own WebAssembly. The worker and the single file get it otherwise.

import type { Plugin } from 'vite';

const OWN_COPY = "new URL('full_bg.wasm', import.meta.url)";

/** Has the full module take its WebAssembly from `expression`, which may use `imports`. */
export function wasmFrom(source: () => { expression: string; imports?: string }): Plugin {
  return {
    name: 'wasm-source',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('generated/full.js')) return null;
      if (!code.includes(OWN_COPY))
        this.error('the generated module loads its WebAssembly a new way');
      const { expression, imports = '' } = source();
      return imports + code.replace(OWN_COPY, () => expression);
    },
  };
}
