import type { Words } from '../../words/en';
import { SAVES_WORDS } from '../../words/saves';
import type { App } from '../app';

/** The common words, with those that load together with the dialogs for slots, games, files and links. */
export const wordsOf = ({ words, options }: App): Words & (typeof SAVES_WORDS)['en'] => ({
  ...words,
  ...SAVES_WORDS[options.language],
});
