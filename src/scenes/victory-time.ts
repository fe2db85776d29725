/** How long either victory scene runs. In a file of its own, so that reading it loads no pictures. */
export const VICTORY_MS = 14000;
