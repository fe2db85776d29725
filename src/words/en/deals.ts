/** What the table itself says of the kinds of deal. */
export const enDeals = {
  /** These follow a deal's number. */
  grades: { easy: 'easy', medium: 'medium', hard: 'hard' },
  short: 'short',
  day: (day: number, month: number): string =>
    `${day} ${'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')[month - 1]}`,
  shortGame: (moves: number): string => `A short game: ${moves} moves were made for you.`,
  lessonOffer: 'New here? Learn to play in a minute',
};
