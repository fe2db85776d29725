export const enTable = {
  draw: 'Draw',
  turn: 'Turn',
  close: 'Close',
  needsCard: (card: string, onto: readonly string[]): string => `The ${card} needs a free ${onto.join(' or ')}.`,
  needsColumn: (card: string): string => `The ${card} needs an empty column.`,
  hasColumn: (card: string): string => `The ${card} already heads a column.`,
};
