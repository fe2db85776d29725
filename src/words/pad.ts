import type { Language } from './languages';

const en = { play: 'Play', choose: 'Choose', back: 'Back', next: 'Next', change: 'Change', add: 'Add', erase: 'Erase' };

const ru: typeof en = {
  play: 'Ход',
  choose: 'Выбрать',
  back: 'Назад',
  next: 'Дальше',
  change: 'Сменить',
  add: 'Добавить',
  erase: 'Стереть',
};

/** What a gamepad's buttons do. */
export const PAD_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };

/** What the stick can spell a name with. */
export const PAD_LETTERS: Readonly<Record<Language, string>> = {
  en: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ ',
  ru: 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ ',
};
