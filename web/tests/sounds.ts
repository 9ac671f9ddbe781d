// Sound for the ear and for Chromium's microphone: words from eSpeak NG, and metal from arithmetic.

import { execFileSync } from 'node:child_process';

/** eSpeak NG's own. */
export const RATE = 22050;
const HEADER = 44;

export function seeded(seed: number) {
  return (least: number, most: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return least + ((most - least) * seed) / 2 ** 32;
  };
}

/** With its loudest sample at `decibels`, and no silence round it. */
export function spoken(text: string, voice: string, decibels = -12, take = 0): number[] {
  // Nobody says a word the same way twice.
  const manner = ['-s', `${175 + 20 * Math.sin(2 * take)}`, '-p', `${50 + 12 * Math.sin(take)}`];
  const wav = execFileSync('espeak-ng', ['--stdout', '-v', voice, ...manner, text]).subarray(
    HEADER,
  );
  const samples = Array.from({ length: wav.length >> 1 }, (_, at) => wav.readInt16LE(2 * at));
  const peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const sounds = samples.map((sample) => Math.abs(sample) > peak / 100);
  return samples
    .slice(sounds.indexOf(true), sounds.lastIndexOf(true))
    .map((sample) => (sample / peak) * 10 ** (decibels / 20));
}

export class Recording {
  readonly samples: Float32Array;
  private readonly random: ReturnType<typeof seeded>;

  constructor(seconds: number, seed = 1) {
    this.random = seeded(seed);
    this.samples = new Float32Array(Math.ceil(seconds * RATE)).map(() => this.random(-1e-3, 1e-3));
  }

  add(second: number, sound: number[] | Float32Array): this {
    const start = Math.round(second * RATE);
    sound.forEach(
      (sample, at) => (this.samples[start + at] = (this.samples[start + at] ?? 0) + sample),
    );
    return this;
  }

  /** Each word three times. */
  teaching(next = 'next', wait = 'wait', voice = 'en'): this {
    let second = 1;
    for (const take of [0, 1, 2, 3, 4, 5]) {
      const sound = spoken(take < 3 ? next : wait, voice, -12, take % 3);
      this.add(second, sound);
      second += sound.length / RATE + 0.7;
    }
    return this;
  }

  /** Notes of a tune, each plucked, with rests that leave some standing alone like a word. */
  music(loudness: number): this {
    const { random } = this;
    for (let second = 0; second < this.samples.length / RATE; second += random(0.15, 1.2)) {
      const [hertz, fade] = [110 * 2 ** (Math.floor(random(0, 30)) / 12), random(0.05, 0.3)];
      const note = Array.from({ length: Math.ceil(5 * fade * RATE) }, (_, at) => {
        const wave = (nth: number) => Math.sin((2 * Math.PI * hertz * nth * at) / RATE) / nth;
        return loudness * Math.exp(-at / RATE / fade) * (wave(1) + wave(2) + wave(3) + wave(4));
      });
      this.add(second, note);
    }
    return this;
  }

  hum(hertz: number, loudness: number): this {
    const wave = (at: number, overtone: number) =>
      Math.sin((2 * Math.PI * hertz * overtone * at) / RATE) / overtone;
    const sum = (at: number) =>
      [1, 2, 3, 4, 5].reduce((sum, overtone) => sum + wave(at, overtone), 0);
    return this.add(
      0,
      Array.from(this.samples, (_, at) => loudness * sum(at)),
    );
  }

  /** Some three strikes a second, each with the overtones of a ring and a bounce or two. */
  clinks(): this {
    const { random } = this;
    for (let second = 0; second < this.samples.length / RATE; second += random(0.02, 0.65)) {
      const [pitch, fade, loudness] = [
        random(900, 4500),
        random(0.01, 0.25),
        10 ** random(-2, -0.7),
      ];
      const notes = [1, random(1.01, 1.6), 2.83, 5.42].filter((ratio) => pitch * ratio < RATE / 2);
      const strike = Array.from({ length: Math.ceil(6 * fade * RATE) }, (_, at) => {
        const time = at / RATE;
        const rung = notes.reduce(
          (sum, ratio) => sum + Math.sin(2 * Math.PI * pitch * ratio * time),
          0,
        );
        return loudness * (rung * Math.exp(-time / fade) + random(-1, 1) * Math.exp(-time / 0.004));
      });
      for (let bounce = 0; bounce < random(0, 3); bounce++)
        this.add(second + bounce * random(0.02, 0.12), strike);
    }
    return this;
  }

  wav(): Buffer {
    const header = execFileSync('espeak-ng', ['--stdout', 'a']).subarray(0, HEADER);
    const data = Int16Array.from(
      this.samples,
      (sample) => 32767 * Math.max(-1, Math.min(1, sample)),
    );
    header.writeUInt32LE(HEADER - 8 + data.byteLength, 4);
    header.writeUInt32LE(data.byteLength, HEADER - 4);
    return Buffer.concat([header, Buffer.from(data.buffer)]);
  }
}
