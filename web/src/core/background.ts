// Work that may take long, done where it cannot freeze the page.

import { full, spoken, type Full } from '.';
import type { Words } from './catalogue';
import CoreWorker from './worker?worker&inline';

export type Job = 'calculate' | 'checkFiles' | 'checkList' | 'everyDigit' | 'solveRecurrence';
export type Input<J extends Job> = Parameters<Full[J]>[0];
export type Output<J extends Job> = ReturnType<Full[J]>;

export interface Request {
  module: WebAssembly.Module;
  words: Words;
  job: Job;
  input: Input<Job>;
}
export type Reply = { output: unknown } | { thrown: string };

let idle: Worker | undefined;

/** Aborting `signal` ends the work at once, and the promise is then never settled. */
export async function inBackground<J extends Job>(
  job: J,
  input: Input<J>,
  signal: AbortSignal,
): Promise<Output<J>> {
  const request = { module: full().compiledModule(), words: spoken(), job, input };
  // Where workers are forbidden, a slow answer is better than none.
  const reply = await ask(request, signal).catch(() => ({ output: full()[job](input as never) }));
  if ('thrown' in reply) throw new Error(reply.thrown);
  return reply.output as Output<J>;
}

function ask(request: Request, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const worker = idle ?? new CoreWorker();
    idle = undefined;
    const end = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    signal.addEventListener('abort', end);
    worker.onerror = (event) => {
      event.preventDefault();
      end();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      signal.removeEventListener('abort', end);
      if (idle || 'thrown' in data) end();
      else idle = worker;
      resolve(data);
    };
    worker.postMessage(request);
  });
}
