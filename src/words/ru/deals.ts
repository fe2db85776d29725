import type { enDeals } from '../en/deals';
import { counted } from './faults';

export const ruDeals: typeof enDeals = {
  grades: { easy: 'лёгкий', medium: 'средний', hard: 'трудный' },
  short: 'короткая',
  day: (day, month) => `${day} ${'янв фев мар апр мая июн июл авг сен окт ноя дек'.split(' ')[month - 1]}`,
  shortGame: (moves) => `Короткая партия: ${counted(moves, 'ход сделан', 'хода сделано', 'ходов сделано')} за вас.`,
  lessonOffer: 'Впервые здесь? Научитесь за минуту',
};
