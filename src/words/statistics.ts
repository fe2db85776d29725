import type { Language } from './languages';

const en = {
  title: 'Statistics',
  game: 'Game',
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

const ru: typeof en = {
  title: 'Статистика',
  game: 'Пасьянс',
  headings: ['Партий', 'Побед', 'Рекорд', 'Ходов'],
  spokenHeadings: ['партий', 'побед', 'лучшее время', 'меньше всего ходов'],
  rows: {
    all: 'Целые партии',
    easy: ' лёгкие',
    medium: ' средние',
    hard: ' трудные',
    daily: ' расклады дня',
    short: 'Короткие',
  },
  streak: (now, longest) => `Побед подряд: ${now}. Лучшая серия: ${longest}.`,
  others: (assisted, finished) => `Побед с подсказкой: ${assisted}. С лишним проходом: ${finished}.`,
  chart: { caption: 'Недавние партии', labels: ['Победы', 'Прочие'] },
  chartLabel: (games, won) => `График последних партий. Побед: ${won} из ${games}.`,
};

export const STATISTICS_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };
