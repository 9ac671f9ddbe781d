// The built ear is handed each recording at once, with no browser. `voice.spec.ts` has the microphone.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { LONG_CALL, RATE, Recording, spoken } from './sounds.ts';

/** As many samples as the page hands over at a time. */
const PIECE = Math.round(0.03 * RATE);

/** What is heard in `recording`, and at which second. The guide speaks until `speaksUntil`. */
async function heardIn({ samples }: Recording, speaksUntil = 0) {
  // Imported late, so that the tests can be listed before anything is built.
  const { Ear, initSync } = await import('../generated/full.js');
  initSync({ module: readFileSync(new URL('../generated/full_bg.wasm', import.meta.url)) });
  const ear = new Ear(RATE);
  const heard = [];
  for (let end = PIECE; end <= samples.length; end += PIECE) {
    const kind = ear.hear(samples.subarray(end - PIECE, end), end / RATE < speaksUntil);
    if (kind) heard.push({ kind, second: end / RATE });
  }
  return heard;
}

const WORDS = Object.entries({
  next: 'en',
  okay: 'en-us',
  yes: 'en',
  done: 'en',
  go: 'en-us',
  好: 'cmn',
  下一步: 'cmn',
  はい: 'ja',
  suivant: 'fr',
  weiter: 'de',
  sí: 'es',
  дальше: 'ru',
});
const VOICES = ['', '+f2', '+m3', '+f4', '+m7'];
const DECIBELS = [-3, -12, -24, -34];

test('one word is heard once, in many voices and languages, loud or soft', async () => {
  let end = 1;
  const words = VOICES.flatMap((voice, row) =>
    WORDS.map(([text, language], column) => {
      const sound = spoken(text, language + voice, DECIBELS[(row + column) % 4]);
      const start = end + 1.1;
      end = start + sound.length / RATE;
      return { name: `${text}, ${language}${voice}`, sound, start, end };
    }),
  );
  const recording = new Recording(end + 1);
  for (const { start, sound } of words) recording.add(start, sound);

  const heard = await heardIn(recording);
  const timely = words.map(({ start, end }) =>
    heard.find(({ kind, second }) => kind === 'word' && second > start && second < end + 0.5),
  );
  expect(heard).toEqual(timely.filter(Boolean));
  const missed = words.filter((_, at) => !timely[at]).map(({ name }) => name);
  expect(missed.length, missed.join('; ')).toBeLessThanOrEqual(0.05 * words.length);
});

test('five minutes of clinks, some over a hum, are not heard', async () => {
  for (const hertz of [0, 50, 120]) {
    const clinks = new Recording(100, hertz + 2).clinks().samples;
    // The word at the end shows that the ear was still listening.
    const recording = new Recording(103, hertz + 1).add(0, clinks).hum(hertz, 0.01);
    const heard = await heardIn(recording.add(101.5, spoken('next', 'en')));
    expect(heard).toEqual([{ kind: 'word', second: expect.closeTo(102, 0) }]);
  }
});

test("talk and the guide's own voice are not heard, and a long vowel is a call", async () => {
  const talk =
    'I was telling her about it, you know, and she said no. Really? Yes. So we went home.';
  const recording = new Recording(22)
    .add(0.8, spoken('Ring one off', 'en'))
    .add(4, spoken(talk, 'en+f2'))
    .add(14, spoken(LONG_CALL, 'en'))
    .add(20.5, spoken('next', 'en'));
  expect(await heardIn(recording, 2.8)).toEqual([
    { kind: 'call', second: expect.closeTo(15.5, 0) },
    { kind: 'word', second: expect.closeTo(21, 0) },
  ]);
});
