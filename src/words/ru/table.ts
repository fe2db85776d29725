import type { enTable } from '../en/table';

export const ruTable: typeof enTable = {
  draw: 'Взять',
  turn: 'Перевернуть',
  close: 'Закрыть',
  needsCard: (card, onto) => `${card} некуда положить: нет свободной ${onto.join(' или ')}.`,
  needsColumn: (card) => `${card} некуда положить: нет пустого столбца.`,
  hasColumn: (card) => `${card} уже лежит в начале столбца.`,
};
