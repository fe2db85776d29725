import type { Language } from './languages';

const en = {
  title: 'Put Kosynka on your site',
  introduction:
    'Choose the settings, try the game, and copy the lines into your page. The game sets no cookie and asks nothing of any other server. The one on this page stores nothing.',
  play: 'Play on the whole screen',
  otherLanguage: 'По-русски',
  settings: 'Settings',
  playersChoice: "The player's choice",
  labels: {
    variant: 'Game',
    deal: 'Deal',
    start: 'Start',
    lang: 'Language',
    palette: 'Colours',
    monitor: 'Monitor',
    scaling: 'Scaling',
    width: 'Width',
    height: 'Height',
    storage: 'Storage name',
    muted: 'Start with the sound off',
    'no-storage': 'Store nothing in the browser',
  },
  anyDeal: '617, today, easy…',
  fromWidth: '3/4 of the width',
  starts: { '': 'At the table', title: 'With a Play button' },
  elementTitle: 'If you can add a script',
  elementNote: 'To depend on no other site, copy kosynka.js to yours and change its address. It needs no other file.',
  frameTitle: 'If you can add only a frame',
  frameNote: "In a frame from another site, Safari and iPhones keep a player's games only until the browser closes.",
  copy: 'Copy',
  copied: 'Copied.',
  notCopied: 'The browser would not copy the lines. They are selected for you to copy.',
  licences: 'MIT licence',
};

const ru: typeof en = {
  title: 'Поставьте «Косынку» на свой сайт',
  introduction:
    'Выберите настройки, попробуйте игру и вставьте строки в свою страницу. Игра не ставит cookie и не обращается к другим серверам. На этой странице она ничего не хранит.',
  play: 'Играть на весь экран',
  otherLanguage: 'In English',
  settings: 'Настройки',
  playersChoice: 'Выбор игрока',
  labels: {
    variant: 'Игра',
    deal: 'Расклад',
    start: 'Начало',
    lang: 'Язык',
    palette: 'Цвета',
    monitor: 'Монитор',
    scaling: 'Масштаб',
    width: 'Ширина',
    height: 'Высота',
    storage: 'Имя хранилища',
    muted: 'Начинать без звука',
    'no-storage': 'Ничего не хранить в браузере',
  },
  anyDeal: '617, today…',
  fromWidth: '3/4 ширины',
  starts: { '': 'Сразу стол', title: 'Заставка' },
  elementTitle: 'Если можно добавить скрипт',
  elementNote:
    'Чтобы не зависеть от чужого сайта, скопируйте kosynka.js к себе и поправьте адрес. Другие файлы ему не нужны.',
  frameTitle: 'Если можно добавить только фрейм',
  frameNote: 'Во фрейме с другого сайта Safari и iPhone хранят партии игрока, только пока браузер открыт.',
  copy: 'Скопировать',
  copied: 'Скопировано.',
  notCopied: 'Браузер не дал скопировать строки. Они выделены, скопируйте их сами.',
  licences: 'Лицензия MIT',
};

export const KEEPERS_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };

export type KeepersWords = typeof en;
