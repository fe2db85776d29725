import { cardCode } from '../../src/core/cards';
import { startGame } from '../../src/core/game';
import { RULES } from '../../src/games/variants';
import { startShell } from './shell';

/**
 * A game in a position that is written out, with only the cards that matter. A column is `'2C 3C | KS QH'`: face down,
 * then face up. A foundation is named by its top card. The last card of the pack is drawn first.
 */
export function gameAt(variant, { columns = [], foundations = [], pack = '', waste = '', pass = 1 }) {
  const unused = Array.from({ length: 104 }, (_, card) => card);
  const take = (code: string) => {
    const index = unused.findIndex((card) => cardCode(card) === code);
    if (index < 0) throw new Error(`There is no further ${code}`);
    return unused.splice(index, 1)[0];
  };
  const cards = (text = '') => text.match(/\w\w/g)?.map(take) ?? [];
  const upTo = (top = '') =>
    [...'A23456789TJQK'].slice(0, 'A23456789TJQK'.indexOf(top[0]) + 1).map((rank) => take(rank + top[1]));
  const rules = RULES[variant];
  const texts = rules.faceDown.map((_, column) => columns[column] ?? '');
  const piles = [
    cards(pack),
    cards(waste),
    ...Array.from({ length: 8 }, (_, index) => upTo(foundations[index])),
    ...texts.map(cards),
  ];
  const faceDown = texts.map((text) => (text.includes('|') ? text.split('|')[0].match(/\w\w/g).length : 0));
  return { ...startGame(rules, '1'), position: { piles, faceDown, pass } };
}

export function shellAt(variant, position, preset = {}, touch = false) {
  const shell = startShell({ preset, touch });
  shell.app.session.load({ session: { id: 'test', game: gameAt(variant, position), seconds: 0, assisted: false } });
  return shell;
}

export const TALLEST_COLUMN = '2C 3C 4C 5C 6C 7C 8C 9C TC | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';
