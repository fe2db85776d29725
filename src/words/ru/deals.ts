import type * as en from '../en/deals';
import { counted } from './faults';

const kind = (name: string, line: string): { name: string; line: string } => ({ name, line });

export const deals: typeof en.deals = {
  grades: { easy: 'лёгкий', medium: 'средний', hard: 'трудный' },
  short: 'короткая',
  day: (day, month) => `${day} ${'янв фев мар апр мая июн июл авг сен окт ноя дек'.split(' ')[month - 1]}`,
  shortGame: (moves) => `Короткая партия: ${counted(moves, 'ход сделан', 'хода сделано', 'ходов сделано')} за вас.`,
};

export const chooser: typeof en.chooser = {
  title: 'Выбор игры',
  game: 'Пасьянс',
  deal: 'Расклад',
  kinds: {
    easy: kind('Лёгкий', 'У внимательного игрока обычно сходится'),
    medium: kind('Средний', 'Сходится примерно один раз из трёх'),
    hard: kind('Трудный', 'Выиграть можно, но удаётся редко'),
    short: kind('Короткая партия', 'Последние три минуты решаемого расклада'),
    winnable: kind('Любой решаемый', 'Лёгкий, средний или трудный, как выпадет'),
    random: kind('Какой угодно', 'Как в 1992 году: решения может и не быть'),
  },
  byNumber: 'По &номеру…',
  number: { title: 'Выбор расклада', label: 'Номер расклада, до 20 цифр:' },
};

export const calendar: typeof en.calendar = {
  title: (month) => `Расклад дня: ${month}`,
  months: 'январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь'.split(' '),
  weekdays: 'Пн Вт Ср Чт Пт Сб Вс'.split(' '),
  today: 'сегодня',
  marks: { won: 'выигран', onItsDay: 'в срок', underPar: 'лучше нормы' },
  par: (moves) => `Норма — ${moves}.`,
  newDay: 'Новый день — новый расклад.',
  offer: 'Сыграть расклад дня',
  streak: (now, longest) => `Выиграно дней подряд: ${now}. Рекорд: ${longest}.`,
  noStreak: 'Сыграйте сегодняшний или любой из прошлых.',
  earlier: '&Раньше',
  later: '&Позже',
};
