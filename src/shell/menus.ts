import { VARIANTS } from '../games/variants';
import type { CommandLayout, CommandLayouts } from './kernel/commands/commands';

/** No menu has more than twelve items, and those of 1992 come first, in their order. */
const MODERN: CommandLayout = {
  menus: {
    game: [
      ['newGame', 'repeat', 'save', 'load', 'undo', 'redo'],
      ['chooseGame', 'daily'],
      ['games', 'share', 'statistics'],
      ['welcome', 'takeHome', 'exit'],
    ],
    options: [
      VARIANTS,
      ['oneTap', 'autoHome', 'markTargets', 'markTwin', 'clock'],
      ['looks', 'volume', 'language'],
      ['mode'],
    ],
    solver: [['hint', 'review', 'demo'], ['finish']],
    help: [
      ['kosynkaLesson', 'thievesLesson'],
      ['rules', 'keys'],
      ['waste', 'readTable'],
      ['visits', 'story', 'about'],
    ],
  },
  buttons: {
    mouse: [['undo'], ['stop', 'finish', 'dayOffer', 'ending', 'hint'], ['keys'], ['menu']],
    touch: [['menu'], ['undo'], ['stop', 'dayOffer', 'ending', 'hint'], ['newGame', 'finish', 'draw']],
  },
};

/** The seven items of the manual of 1992, and the way back from them. */
const CLASSIC: CommandLayout = {
  menus: {
    game: [['newGame', 'repeat', 'save', 'load', 'undo']],
    options: [['kosynka-9', 'kosynka-10']],
  },
  buttons: {
    mouse: [['undo'], ['menu'], ['modern']],
    touch: [['menu'], ['undo'], ['modern']],
  },
  onlyShortcuts: ['Alt+U', 'Alt+M'],
};

export const MENUS: CommandLayouts = { modern: MODERN, 1992: CLASSIC };
