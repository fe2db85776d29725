import type { Language } from './languages';

const en = {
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

const ru: typeof en = {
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
  next: '&Дальше',
  review: '&Разбор',
  dare: '&Вызов другу',
  dareText: (game, figures) => `У меня сошёлся пасьянс ${game}: ${figures}. Сможете лучше?`,
  withHelp: 'с подсказкой',
  copied: 'Вызов скопирован. Вставьте его в сообщение.',
};

export const ENDING_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };
