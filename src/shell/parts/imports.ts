import type { PartImports } from './part-source';

/** The parts of all.ts, as the site loads them. */
export const PART_IMPORTS: PartImports = {
  chooser: () => import('../dialogs/chooser'),
  lesson: () => import('../layers/lesson/lesson'),
  victory: () => import('../layers/victory'),
  dialogs: () => import('../dialogs/small-dialogs'),
  files: () => import('../dialogs/files'),
  games: () => import('../dialogs/games'),
  deadEnd: () => import('../advice/dead-end'),
  hint: () => import('../advice/hint'),
  demo: () => import('../layers/demo'),
  review: () => import('../layers/review/review'),
  exhibit: () => import('../kiosk/open-exhibit'),
  kiosk: () => import('../kiosk/screens'),
  visits: () => import('../kiosk/visits-dialog'),
  help: () => import('../dialogs/help'),
  poster: () => import('../../scenes/poster'),
  ru: () => import('../../words/ru'),
  slots: () => import('../dialogs/saved-games'),
  statistics: () => import('../dialogs/statistics'),
};
