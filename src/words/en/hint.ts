/** What a hinted move is for. Each follows the move and a colon, on one status line. */
export const enPurposes = {
  'turn-up': (column: number): string => `it leads to a new card in column ${column}.`,
  empty: (column: number): string => `so that column ${column} can be emptied.`,
  home: (card: string): string => `so that ${card} can go home.`,
  play: (card: string): string => `so that ${card} can leave the waste.`,
  reach: (card: string): string => `${card} is coming, and can be played.`,
  move: (card: string): string => `so that ${card} can move.`,
  open: (card: string): string => `it leaves ${card} open for later moves.`,
};
