import type { SearchStyle, Tuning } from '../games/tuning';

/** How one run of the search orders its positions, and how many it may take. */
export interface Strategy extends SearchStyle {
  /** The greatest random change to the cost of one card lying on another, and the seed that picks the changes. */
  readonly noise: number;
  readonly seed: number;
  /** Whether it tries every move, as a proof must. */
  readonly isThorough: boolean;
  /** Whether, on the last pass, draws and the play of the card reached are one move. That shortens proofs, not wins. */
  readonly joinsDraws: boolean;
}

/**
 * A search that has not won soon is usually caught among lost positions, so it does better to restart in another
 * style. From round to round the runs get longer and take other noise, and some try every move.
 */
export function strategyFor({ styles, noise }: Tuning, run: number): Strategy {
  const style = styles[run % styles.length] as SearchStyle;
  const round = Math.floor(run / styles.length);
  return {
    ...style,
    nodes: style.nodes * (round + 1) * (round + 1),
    noise: round === 0 ? 0 : noise,
    seed: run,
    isThorough: run % 4 === 3,
    joinsDraws: false,
  };
}
