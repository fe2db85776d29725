import type { Language } from './languages';

const en = {
  loading: 'Loading… Esc cancels.',
  failed: 'That part of the game has not arrived. Check the connection. You can play on.',
};

const ru: typeof en = {
  loading: 'Загрузка… Esc — отмена.',
  failed: 'Эта часть игры не загрузилась. Проверьте связь. Играть можно и без неё.',
};

/** Apart from the main tables, as it may be the player's language that has not arrived. */
export const PART_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };
