import type { Language } from './languages';

const kind = (name: string, line: string): { name: string; line: string } => ({ name, line });

const en = {
  title: 'Choose a game',
  game: 'Game',
  deal: 'Deal',
  kinds: {
    today: kind('Deal of the day', 'The same for everyone, and winnable'),
    easy: kind('Easy', 'A steady player wins it more often than not'),
    medium: kind('Medium', 'A steady player wins one time in three'),
    hard: kind('Hard', 'It can be won, but seldom is'),
    short: kind('Short game', 'The last three minutes of a winnable deal'),
    winnable: kind('Any winnable deal', 'Easy, medium or hard, as it falls'),
    random: kind('Any deal at all', 'As in 1992: there may be no way to win'),
  },
  byNumber: 'By &number…',
  number: { title: 'Choose deal', label: 'Deal number, up to 20 digits:' },
  calendar: {
    title: (month: string): string => `Deal of the day: ${month}`,
    months: 'January February March April May June July August September October November December'.split(' '),
    weekdays: 'Mo Tu We Th Fr Sa Su'.split(' '),
    today: 'today',
    won: 'won',
    streak: (now: number, longest: number): string => `Days won in a row: ${now}. Longest: ${longest}.`,
    noStreak: 'Play today, or catch up on a day gone by.',
    earlier: '&Earlier',
    later: '&Later',
  },
};

const ru: typeof en = {
  title: 'Выбор игры',
  game: 'Пасьянс',
  deal: 'Расклад',
  kinds: {
    today: kind('Расклад дня', 'Один на всех, и точно сходится'),
    easy: kind('Лёгкий', 'У внимательного игрока обычно сходится'),
    medium: kind('Средний', 'Сходится примерно один раз из трёх'),
    hard: kind('Трудный', 'Выиграть можно, но удаётся редко'),
    short: kind('Короткая партия', 'Последние три минуты решаемого расклада'),
    winnable: kind('Любой решаемый', 'Лёгкий, средний или трудный, как выпадет'),
    random: kind('Какой угодно', 'Как в 1992 году: решения может и не быть'),
  },
  byNumber: 'По &номеру…',
  number: { title: 'Выбор расклада', label: 'Номер расклада, до 20 цифр:' },
  calendar: {
    title: (month) => `Расклад дня: ${month}`,
    months: 'январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь'.split(' '),
    weekdays: 'Пн Вт Ср Чт Пт Сб Вс'.split(' '),
    today: 'сегодня',
    won: 'выигран',
    streak: (now, longest) => `Выиграно дней подряд: ${now}. Рекорд: ${longest}.`,
    noStreak: 'Сыграйте сегодняшний или любой из прошлых.',
    earlier: '&Раньше',
    later: '&Позже',
  },
};

export const CHOOSER_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };
