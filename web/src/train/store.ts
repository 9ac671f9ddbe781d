// What the stopwatch keeps. Every change starts from what is stored now, which another tab may have written.

import { signal } from '@preact/signals';
import { core, play, type Stopwatch, type Times } from '../core';
import { slot } from '../shell/storage';

const storedTimes = slot(
  'times',
  (it: string) => play().openTimes(it),
  (it) => play().sealTimes(it),
);
const storedWatch = slot(
  'stopwatch',
  (it: string) => play().openStopwatch(it),
  (it) => play().sealStopwatch(it),
);

/** What storage refused. It lasts as long as the page, so that it can still be exported. */
let unsavedTimes: Times | undefined;
let unsavedWatch: Stopwatch | undefined;

function readTimes(): Times {
  const none = { solves: [] };
  return play().mergedTimes(storedTimes.read() ?? none, unsavedTimes ?? none);
}

export function readWatch(): Stopwatch {
  const usual = { rings: core.ringsOf(core.taskFromLink({}).from).length, started: null };
  return unsavedWatch ?? storedWatch.read() ?? usual;
}

export const times = signal(readTimes());
export const watch = signal(readWatch());

storedTimes.watch(() => (times.value = readTimes()));
storedWatch.watch(() => (watch.value = readWatch()));

export function changeTimes(change: (times: Times) => Times): void {
  const next = change(readTimes());
  unsavedTimes = storedTimes.write(next) ? undefined : next;
  times.value = next;
}

export function changeWatch(change: Partial<Stopwatch>): void {
  const next = { ...readWatch(), ...change };
  unsavedWatch = storedWatch.write(next) ? undefined : next;
  watch.value = next;
}
