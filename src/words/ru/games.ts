import type { enGames } from '../en/games';

export const ruGames: typeof enGames = {
  title: 'Партии',
  review: '&Разбор',
  share: '&Поделиться…',
  files: '&Файлы…',
  progress: (percent) => `собрано ${percent}%`,
  home: (cards) => `Собрано ${cards} из 104`,
  unfinished: 'не окончена',
  statuses: { lost: 'проигрыш', finished: 'доп. проход', won: 'победа' },
  assisted: 'с помощью',
  again: 'повтор',
  saved: 'сохранена',
  inHand: 'на столе',
  countsAsLost: 'Партия не окончена и будет считаться проигранной.',
};
