import type * as en from '../en/results';

export const ending: typeof en.ending = {
  congratulations: 'Поздравляем!',
  finishedTitle: 'Все карты собраны',
  wonTitle: 'Пасьянс сошёлся',
  finished:
    'Хорошая игра! Правда, понадобился лишний проход, так что поздравления подождут. Попробуете этот расклад ещё раз?',
  time: (time) => `Время ${time}`,
  noTime: 'Время этой партии не засекалось.',
  best: (figure, best) => `${figure}. Ваш рекорд: ${best}.`,
  record: (figure, before) => `${figure}. Новый рекорд! Прежний: ${before}.`,
  first: (figure) => `${figure}. Ваш первый рекорд!`,
  shortest: (moves) => `Кратчайшее известное решение: ${moves}.`,
  noShorter: 'Решения короче не найдено.',
  seeking: 'Ищу решение покороче…',
  wins: (count) => `Побед подряд: ${count}.`,
  days: (count) => `Дней подряд: ${count}.`,
  assisted: 'С подсказкой, без рекорда.',
  short: 'Короткая партия в рекорды не идёт.',
  cameWon: 'Партия пришла выигранной и не считается.',
  next: '&Дальше',
  review: '&Разбор',
  dare: '&Вызов другу',
  dareText: (game, figures) => `У меня сошёлся пасьянс ${game}: ${figures}. Сможете лучше?`,
  withHelp: 'с подсказкой',
  copied: 'Вызов скопирован. Вставьте его в сообщение.',
};

export const statistics: typeof en.statistics = {
  title: 'Статистика',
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
