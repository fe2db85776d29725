import type { Variant } from '../../core/public-types';
import type { VariantWords } from '../common';

const KOSYNKA_RULES = `# Kosynka, the Big Scarf
Two packs. Bring all 104 cards home to the eight foundations. Each starts with an ace and builds up in its suit to the king.

• Columns build down, red on black and black on red. Any tail of a face-up run moves as one.
• An empty column takes a king, or a run from a king.
• A face-down card turns up when it is uncovered.
• Draw from the pack whenever you like, one card at a time. The top card of the waste can be played.
• The top card of a foundation may go back to a column.
• The empty pack may be turned over once. You may turn it again, as in 1992, but then there are no congratulations. Undoing that turn brings them back.

Turn up face-down cards first, and look for every move before you draw.`;

const kosynka = (count: number, inWords: string): VariantWords => ({
  name: `Kosynka, ${count} columns`,
  shortName: `Kosynka ${count}`,
  summary: `The game of 1992: red on black, ${inWords} columns`,
  menuItem: { label: `&${count} columns`, help: `Kosynka with ${inWords} columns, from the next New Game.` },
  rules: KOSYNKA_RULES,
});

export const variants: Readonly<Record<Variant, VariantWords>> = {
  'kosynka-9': kosynka(9, 'nine'),
  'kosynka-10': kosynka(10, 'ten'),
  'forty-thieves': {
    name: 'Forty Thieves',
    shortName: 'Forty Thieves',
    summary: 'All face up, built in suit: a game of planning',
    menuItem: { label: '&Forty Thieves', help: 'Forty Thieves, from the next New Game.' },
    rules: `# Forty Thieves
Two packs and eight foundations, from ace to king in suit. All forty cards of the columns lie face up.

• Columns build down in suit. An empty column takes any card.
• Cards move one at a time. As a shortcut, a run moves at once where empty columns could carry it: 2 cards with one to spare, 4 with two, 8 with three.
• There is one pass through the pack. The whole waste lies in view along the bottom, but only its top card can be played.
• No card ever leaves a foundation.

A good player wins at least one game in ten. The keys are empty columns, and knowing when to leave an obvious play.`,
  },
};
