import type { enPurposes } from '../en/hint';

export const ruPurposes: typeof enPurposes = {
  'turn-up': (column) => `чтобы открыть карту в столбце ${column}.`,
  empty: (column) => `чтобы освободить столбец ${column}.`,
  home: (card) => `тогда ${card} сможет уйти в дом.`,
  play: (card) => `тогда ${card} сможет уйти из сброса.`,
  reach: (card) => `впереди нужная карта, ${card}.`,
  move: (card) => `тогда сможет пойти ${card}.`,
  open: (card) => `${card} пригодится для других ходов.`,
};
