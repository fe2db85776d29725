export const quantile = (values: readonly number[], fraction: number): number =>
  [...values].sort((a, b) => a - b)[Math.round(fraction * (values.length - 1))] ?? Number.NaN;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const heading = (title: string): void => console.log(`\n== ${title}`);

export const figure = (name: string, value: string): void => console.log(`${name.padEnd(46)}${value}`);

export function verdict(name: string, value: string, target: string, isMet: boolean): void {
  figure(name, `${value.padEnd(13)} target ${target.padEnd(21)} ${isMet ? 'met' : 'MISSED'}`);
}

export const ratio = (name: string, value: number, limit: number): void =>
  verdict(name, `${value.toFixed(2)}x`, `at most ${limit}x`, value <= limit);
