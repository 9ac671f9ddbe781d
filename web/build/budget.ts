// Fails the build when what a visitor has to download grows too large.

import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

type Bundle = Rolldown.OutputBundle;

/** The files that come with each of these sources: all that they name without a dynamic import. */
function fetchedWith(bundle: Bundle, sources: string[]): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const names = new Set(
    sources.map((source) => {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
      if (!chunk) throw new Error(`${source} is not in the build, so its size cannot be checked`);
      return chunk.fileName;
    }),
  );
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
    [...file.imports, ...importedCss, ...importedAssets].forEach((used) => names.add(used));
  }
  return names;
}

/** Up to the first move, in the language whose words weigh most. */
export function firstLoad(bundle: Bundle): string[] {
  const words = Object.keys(bundle).filter((name) => name.includes('.guide-'));
  const [heaviest] = words.sort((a, b) => gzipped(bundle, [b]) - gzipped(bundle, [a]));
  const names = [...fetchedWith(bundle, ['src/main.tsx'])];
  if (!heaviest || !names.some((name) => name.endsWith('.wasm'))) {
    throw new Error('the first load was measured without its words or its WebAssembly');
  }
  return [...new Set(['index.html', heaviest, ...names])];
}

/** What "Show me how" adds to that. */
export function demonstration(bundle: Bundle): string[] {
  const loaded = firstLoad(bundle);
  const names = fetchedWith(bundle, ['solid/Solid.tsx', 'generated/model.js']);
  return [...names].filter((name) => !loaded.includes(name));
}

function gzipped(bundle: Bundle, names: string[]): number {
  const files = names.flatMap((name) => bundle[name] ?? []);
  return files.reduce(
    (sum, file) => sum + gzipSync('code' in file ? file.code : file.source).length,
    0,
  );
}

export function budget(what: string, mostKb: number, pick: (bundle: Bundle) => string[]): Plugin {
  return {
    name: 'budget',
    apply: 'build',
    writeBundle(_, bundle) {
      const kb = Math.ceil(gzipped(bundle, pick(bundle)) / 1000);
      const line = `${what}: ${kb} kB gzipped, of at most ${mostKb} kB`;
      if (kb > mostKb) this.error(line);
      console.log(line);
    },
  };
}
