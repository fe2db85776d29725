import type { Language } from './languages';

const en = { play: 'Play', subtitle: 'The two-pack solitaire. Moscow, 1992' };
const ru: typeof en = { play: 'Играть', subtitle: 'Пасьянс в две колоды. Москва, 1992' };

export const TITLE_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };
