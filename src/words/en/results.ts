export const ending = {
  congratulations: 'Congratulations!',
  finishedTitle: 'Every card is home',
  wonTitle: 'You have won',
  finished:
    'Well played! It took an extra pass through the pack, so the congratulations must wait. Try the same deal again?',
  time: (time: string): string => `Time ${time}`,
  noTime: 'This game was not timed.',
  best: (figure: string, best: string): string => `${figure}. Your best is ${best}.`,
  record: (figure: string, before: string): string => `${figure}. A new record! It was ${before}.`,
  first: (figure: string): string => `${figure}. Your first record!`,
  shortest: (moves: string): string => `The shortest win known is ${moves}.`,
  noShorter: 'No shorter win is known.',
  seeking: 'Looking for a shorter win…',
  wins: (count: number): string => `Wins in a row: ${count}.`,
  days: (count: number): string => `Days in a row: ${count}.`,
  assisted: 'Assisted, so no record.',
  short: 'A short game sets no record.',
  next: '&Next deal',
  review: 'Re&view',
  dare: '&Dare a friend',
  dareText: (game: string, figures: string): string => `I won ${game}: ${figures}. Can you do better?`,
  withHelp: 'with help',
  copied: 'The dare is copied. Paste it into a message.',
};

export const statistics = {
  title: 'Statistics',
  headings: ['Played', 'Won', 'Best time', 'Moves'],
  spokenHeadings: ['played', 'won', 'best time', 'fewest moves'],
  rows: {
    all: 'Whole games',
    easy: ' easy',
    medium: ' medium',
    hard: ' hard',
    daily: ' of the day',
    short: 'Short games',
  },
  streak: (now: number, longest: number): string => `Wins in a row: ${now}. Longest: ${longest}.`,
  others: (assisted: number, finished: number): string =>
    `Assisted wins: ${assisted}. With an extra pass: ${finished}.`,
  chart: { caption: 'Recent games', labels: ['Won', 'Not won'] },
  chartLabel: (games: number, won: number): string => `A chart of recent games. Won: ${won} of ${games}.`,
};
