import type { PartImports } from './part-source';

/** The parts of all.ts, as the site loads them. */
export const PART_IMPORTS: PartImports = {
  help: () => import('../dialogs/help'),
  ru: () => import('../../words/ru'),
  solver: () => import('../../solver/questions'),
  statistics: () => import('../dialogs/statistics'),
};
