// tsconfig.json holds the code to what Chrome 109, Firefox 115 and Safari 16.4 have: ES2022, and the DOM as `@types/web`
// described it in March 2023. Do not upgrade that package. These are the newer things that may be used all the same.

interface ReadonlyArray<T> {
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, 'findLast' | 'findLastIndex'> {}

interface CanvasRenderingContext2D {
  isContextLost?(): boolean;
}
