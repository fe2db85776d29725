// A rising list of numbers as text: a letter for each step from one number to the next.

const STEPS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Adds the longest step to the letter that follows. */
const SKIP = '-';

export function encodeGaps(after: number, numbers: readonly number[]): string {
  return numbers
    .map((number, index) => {
      const gap = number - (numbers[index - 1] ?? after) - 1;
      return SKIP.repeat(Math.floor(gap / STEPS.length)) + STEPS.charAt(gap % STEPS.length);
    })
    .join('');
}

export function decodeGaps(after: number, text: string): number[] {
  const numbers: number[] = [];
  let number = after;
  for (const letter of text) {
    number += letter === SKIP ? STEPS.length : STEPS.indexOf(letter) + 1;
    if (letter !== SKIP) numbers.push(number);
  }
  return numbers;
}
