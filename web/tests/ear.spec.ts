// The built ear is handed each recording at once. `voice.spec.ts` has the microphone.

import { expect, test } from '@playwright/test';
import { earTaught } from './ear.ts';
import { RATE, Recording, spoken } from './sounds.ts';

for (const [next, wait, other, voice] of [
  ['next', 'wait', 'okay', 'en'],
  ['okay', 'stop', 'hello', 'en-us+f2'],
  ['好', '等等', '不对', 'cmn+m3'],
  ['下一步', '等一下', '谢谢', 'cmn+f4'],
  ['はい', 'まって', 'いいえ', 'ja'],
  ['suivant', 'attends', 'merci', 'fr+f2'],
] as const) {
  test(`${next} goes on within 0.6 s, ${wait} waits, and ${other} does nothing`, async () => {
    const { hear } = await earTaught(next, wait, voice);
    for (const [take, decibels] of [-3, -12, -24, -30].entries()) {
      const heard = [next, wait, other].map((text) => {
        const sound = spoken(text, voice, decibels, take + 3);
        const recording = new Recording(1.5 + sound.length / RATE + 0.6).add(1.5, sound);
        return hear(recording).map(({ word }) => word);
      });
      expect(heard, `at ${decibels} dB`).toEqual([['next'], ['wait'], []]);
    }
  });
}

test('a word is heard over a tune and among clinks', async () => {
  const { hear } = await earTaught();
  for (const recording of [new Recording(42).music(0.008), new Recording(42).clinks()]) {
    for (let take = 1; take <= 20; take++) recording.add(2 * take, spoken('next', 'en', -6, take));
    expect(hear(recording).filter(({ word }) => word === 'next').length).toBeGreaterThan(17);
  }
});

test("music, clinks, a hum, talk and the guide's words are no step", async () => {
  const { hear } = await earTaught();
  const talk = new Recording(40).add(
    1,
    spoken('The next thing, you know, she said no. Really? Yes. So next we went home.', 'en'),
  );
  for (let ring = 1; ring <= 9; ring++)
    talk.add(8 + 3 * ring, spoken(`Ring ${ring} ${ring % 2 ? 'on' : 'off'}`, 'en'));
  const noises = [new Recording(90).music(0.1), new Recording(90).clinks().hum(50, 0.01), talk];
  expect(noises.flatMap(hear).filter(({ word }) => word === 'next')).toEqual([]);
  // It was still listening.
  expect(hear(new Recording(4).add(2, spoken('next', 'en')))).toHaveLength(1);
});

test('two words that sound the same are refused, and nothing is kept', async () => {
  const { saved, view } = await earTaught('write', 'right');
  expect([saved, view]).toEqual([undefined, expect.objectContaining({ fault: 'too-alike' })]);
});
