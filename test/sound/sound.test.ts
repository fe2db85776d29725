import { describe, expect, it } from 'vitest';
import { VICTORY_MS } from '../../src/scenes/victory';
import { readScore } from '../../src/sound/score';
import { SOUND_NAMES, type SoundName, soundWav } from '../../src/sound/tunes';
import { SAMPLE_RATE } from '../../src/sound/wav';

const samplesOf = (name: SoundName): number[] => Array.from(soundWav(name).subarray(44), (byte) => byte - 128);
const peak = (samples: readonly number[]): number => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);

const LENGTHS_MS: Readonly<Record<SoundName, readonly [number, number]>> = {
  title: [2000, 4000],
  deal: [600, 800],
  draw: [15, 80],
  drop: [15, 80],
  refusal: [100, 300],
  foundation: [100, 300],
  victory: [10000, VICTORY_MS],
  cave: [10000, VICTORY_MS],
};

describe.each(SOUND_NAMES)('the %s sound', (name) => {
  it('is an 8-bit mono WAV file', () => {
    const file = Buffer.from(soundWav(name));
    expect([file.toString('latin1', 0, 4), file.toString('latin1', 8, 16)]).toEqual(['RIFF', 'WAVEfmt ']);
    expect([file.readUInt32LE(4), file.readUInt32LE(40)]).toEqual([file.length - 8, file.length - 44]);
    expect([20, 22, 24, 34].map((at) => file.readUInt16LE(at))).toEqual([1, 1, SAMPLE_RATE, 8]);
  });

  it('lasts as long as what it accompanies', () => {
    const ms = (samplesOf(name).length / SAMPLE_RATE) * 1000;
    expect(ms).toBeGreaterThan(LENGTHS_MS[name][0]);
    expect(ms).toBeLessThan(LENGTHS_MS[name][1]);
  });

  it('is audible, does not clip, and starts and ends without a click', () => {
    const samples = samplesOf(name);
    expect(peak(samples)).toBeGreaterThan(30);
    expect(peak(samples)).toBeLessThan(127);
    expect(peak([...samples.slice(0, 4), ...samples.slice(-4)])).toBeLessThan(6);
  });
});

describe('the score', () => {
  it('sounds at the written pitch', () => {
    const firstNote = samplesOf('foundation').slice(0, SAMPLE_RATE * 0.04);
    const cycles = firstNote.filter((sample, at) => sample > 0 && (firstNote[at - 1] ?? 1) <= 0).length;
    expect(Math.abs(cycles - 880 * 0.04)).toBeLessThan(1.5);
  });

  it('has notes, rests, chords and slides', () => {
    expect(readScore('a.txt', '= tune\nbeat=50 level=50 A4:2 - A3+A5 A4>A3').get('tune')).toEqual([
      { ms: 100, level: 0.5, pitches: [440], slides: false },
      { ms: 50, level: 0.5, pitches: [], slides: false },
      { ms: 50, level: 0.5, pitches: [220, 880], slides: false },
      { ms: 50, level: 0.5, pitches: [440, 220], slides: true },
    ]);
  });

  it.each(['H4', 'A4:0', 'A4+', 'beat=fast'])('names the line of %s', (word) => {
    expect(() => readScore('a.txt', `= tune\nA4\n${word}`)).toThrow('a.txt, line 3:');
  });
});
