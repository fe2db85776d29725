export const SAMPLE_RATE = 22050;
const HEADER_BYTES = 44;
const SILENCE = 128;

/** Makes an 8-bit mono WAV file of samples from -1 to 1. */
export function encodeWav(samples: Float32Array): Uint8Array {
  // RIFF chunks have an even length.
  const length = samples.length + (samples.length & 1);
  const file = new Uint8Array(HEADER_BYTES + length).fill(SILENCE, HEADER_BYTES);
  const view = new DataView(file.buffer);
  const tag = (at: number, text: string): void =>
    file.set(
      Array.from(text, (letter) => letter.charCodeAt(0)),
      at,
    );
  tag(0, 'RIFF');
  view.setUint32(4, file.length - 8, true);
  tag(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // length of the format chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE, true); // bytes a second
  view.setUint16(32, 1, true); // bytes a sample
  view.setUint16(34, 8, true); // bits a sample
  tag(36, 'data');
  view.setUint32(40, length, true);
  for (let at = 0; at < samples.length; at++) {
    file[HEADER_BYTES + at] = SILENCE + Math.round(127 * (samples[at] as number));
  }
  return file;
}
