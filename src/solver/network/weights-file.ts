import { MOST_STEPS, STEP, WEIGHT_COUNT } from './network';

/** A weight is one character for its count of steps, from `$` to `~`. A line that starts with `#` is a comment. */
const ZERO = 'Q'.charCodeAt(0);

export function readWeights(text: string): Float32Array {
  const digits = text.replace(/^#.*|\s/gm, '');
  if (digits.length !== WEIGHT_COUNT)
    throw new Error(`The network has ${WEIGHT_COUNT} weights, but its file has ${digits.length}`);
  return Float32Array.from(digits, (digit) => (digit.charCodeAt(0) - ZERO) * STEP);
}

/** `origin` becomes the file's first line, and says how the weights were made. */
export function writeWeights(weights: Float32Array, origin: string): string {
  const steps = Array.from(weights, (weight) => Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Math.round(weight / STEP))));
  const digits = String.fromCharCode(...steps.map((step) => ZERO + step));
  return `# ${origin}\n${digits.replace(/.{1,512}/g, '$&\n')}`;
}
