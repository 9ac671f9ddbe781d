// The full core on a thread of its own. It is handed the module that the page has compiled.

import init, * as full from '../../generated/full.js';
import type { Reply, Request } from './background';
import { Catalogue } from './catalogue';

async function answer({ module, words, job, input }: Request): Promise<Reply> {
  try {
    await init({ module_or_path: module });
    full.speakIn(words.tag, new Catalogue(words));
    return { output: full[job](input as never) };
  } catch (error) {
    return { thrown: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => postMessage(await answer(data));
self.onmessageerror = () => {
  throw new Error('this browser cannot hand a module to a worker');
};
