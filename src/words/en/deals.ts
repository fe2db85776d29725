const kind = (name: string, line: string): { name: string; line: string } => ({ name, line });

/** What the table itself says of the kinds of deal. */
export const deals = {
  /** These follow a deal's number. */
  grades: { easy: 'easy', medium: 'medium', hard: 'hard' },
  short: 'short',
  day: (day: number, month: number): string =>
    `${day} ${'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')[month - 1]}`,
  shortGame: (moves: number): string => `A short game: ${moves} moves were made for you.`,
};

export const chooser = {
  title: 'Choose a game',
  game: 'Game',
  deal: 'Deal',
  kinds: {
    easy: kind('Easy', 'A steady player wins it more often than not'),
    medium: kind('Medium', 'A steady player wins one time in three'),
    hard: kind('Hard', 'It can be won, but seldom is'),
    short: kind('Short game', 'The last three minutes of a winnable deal'),
    winnable: kind('Any winnable deal', 'Easy, medium or hard, as it falls'),
    random: kind('Any deal at all', 'As in 1992: there may be no way to win'),
  },
  byNumber: 'By &number…',
  number: { title: 'Choose deal', label: 'Deal number, up to 20 digits:' },
};

export const calendar = {
  title: (month: string): string => `Deal of the day: ${month}`,
  months: 'January February March April May June July August September October November December'.split(' '),
  weekdays: 'Mo Tu We Th Fr Sa Su'.split(' '),
  today: 'today',
  marks: { won: 'won', onItsDay: 'won on its day', underPar: 'under par' },
  par: (moves: string): string => `Par is ${moves}.`,
  newDay: 'A new day has a new deal.',
  offer: "Play today's deal",
  streak: (now: number, longest: number): string => `Days won in a row: ${now}. Longest: ${longest}.`,
  noStreak: 'Play today, or catch up on a day gone by.',
  earlier: '&Earlier',
  later: '&Later',
};
