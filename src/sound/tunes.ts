import scoreText from '../../assets/sounds.txt?raw';
import { type Note, readScore } from './score';
import { encodeWav, SAMPLE_RATE } from './wav';

export const SOUND_NAMES = ['title', 'deal', 'draw', 'drop', 'refusal', 'foundation', 'victory', 'cave'] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

const samplesIn = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);

const PEAK = 0.6;
const ATTACK = samplesIn(2);
const LONGEST_RELEASE = samplesIn(120);
const ARPEGGIO_STEP = samplesIn(36);
/** A small paper cone cannot follow a square's edge at once; this takes the same sting out. */
const CONE_RESPONSE = 0.6;

function pitchAt({ pitches, slides }: Note, at: number, length: number): number {
  const [from = 0, to = 0] = pitches;
  return slides ? from * (to / from) ** (at / length) : (pitches[Math.floor(at / ARPEGGIO_STEP) % pitches.length] ?? 0);
}

/** The area under a square wave. Its slope over a sample places each edge exactly, so high notes stay in tune. */
const squareArea = (phase: number): number => Math.abs(phase - Math.round(phase));

function play(note: Note, samples: Float32Array): void {
  const { length } = samples;
  const release = Math.min(LONGEST_RELEASE, length / 3);
  let phase = 0;
  let cone = 0;
  for (let at = 0; at < length; at++) {
    const step = pitchAt(note, at, length) / SAMPLE_RATE;
    cone += CONE_RESPONSE * ((squareArea(phase + step) - squareArea(phase)) / step - cone);
    phase += step;
    // Every note starts and ends at rest, or it would click.
    samples[at] = cone * PEAK * note.level * Math.min(1, at / ATTACK, (length - 1 - at) / release);
  }
}

/** Synthesises the sound anew on each call. */
export function soundWav(name: SoundName): Uint8Array {
  const notes = readScore('assets/sounds.txt', scoreText).get(name) ?? [];
  const samples = new Float32Array(notes.reduce((sum, note) => sum + samplesIn(note.ms), 0));
  let start = 0;
  for (const note of notes) {
    const end = start + samplesIn(note.ms);
    if (note.pitches.length > 0) play(note, samples.subarray(start, end));
    start = end;
  }
  return encodeWav(samples);
}
