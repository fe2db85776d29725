/** `npm run test:long` runs the long forms of the slowest tests. */
export const IS_LONG = import.meta.env.MODE === 'long';
