import { VARIANTS } from '../games/variants';
import type { CommandLayout } from './kernel/commands/commands';

/** No menu has more than twelve items, and those of 1992 come first, in their order. */
export const MENUS: CommandLayout = {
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
      ['looks', 'volume', 'language', 'fullScreen'],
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
    mouse: [['undo'], ['stop', 'finish', 'hint'], ['keys'], ['menu']],
    touch: [['menu'], ['undo'], ['stop', 'hint'], ['newGame', 'finish', 'draw']],
  },
};
