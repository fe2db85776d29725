import type { Random } from 'random-js';
import { describe, expect, it } from 'vitest';
import { sendSafeCardsHome } from '../../src/core/automatic';
import { cardCode } from '../../src/core/cards';
import { type Game, legalMovesOf, statusOf } from '../../src/core/game';
import { formatMove, type Move, parseMove } from '../../src/core/moves';
import { faceDownIn, PACK } from '../../src/core/position';
import { tuningOf, VARIANTS } from '../../src/games/variants';
import { finish, type Hint, hintJob } from '../../src/solver';
import { hintWith } from '../../src/solver/hint';
import { purposeFor } from '../../src/solver/purpose';
import { reasonFor } from '../../src/solver/reasons';
import deadEnds from '../fixtures/dead-ends.json';
import { deal, laidOut, played, seeded } from './support';

const hintFor = (game: Game): Hint | undefined => finish(hintJob(game));

/** So small a search is cut short all the time, which is what could make its plans disagree. */
const hastyHintFor = (game: Game): Hint | undefined =>
  finish(
    hintWith(game, {
      ...tuningOf(game.rules).hint,
      moves: 200,
      sampling: { samples: 3, nodesPerTrial: 60, nodes: 600 },
      forecasting: tuningOf(game.rules).hint.forecasting && { moves: 60, candidates: 2, patience: 1 },
    }),
  );

function withUnseenShuffled(game: Game, random: Random): Game {
  const { position } = game;
  const unseenIn = (pile: number): number => (pile === PACK && position.pass > 1 ? 0 : faceDownIn(position, pile));
  const unseen = random.shuffle(position.piles.flatMap((cards, pile) => cards.slice(0, unseenIn(pile))));
  const piles = position.piles.map((cards, pile) => [
    ...unseen.splice(0, unseenIn(pile)),
    ...cards.slice(unseenIn(pile)),
  ]);
  return { ...game, position: { ...position, piles } };
}

function afterRandomMoves(start: Game, random: Random, count: number): Game {
  let game = start;
  for (let made = 0; made < count; made++) {
    const moves = legalMovesOf(game).filter((move) => move.kind !== 'turn');
    if (moves.length > 0) game = played(game, [formatMove(random.pick(moves))]);
  }
  return game;
}

describe.each(VARIANTS)('%s', (variant) => {
  it('gives the same hint however the unseen cards lie', () => {
    const random = seeded(2);
    let game = deal(variant, 1003);
    for (let hint = hastyHintFor(game); hint; hint = hastyHintFor(game)) {
      const shuffled = withUnseenShuffled(game, random);
      expect(hastyHintFor(shuffled)).toEqual(hint);
      if (game.movesMade % 30 === 0) expect(hintFor(shuffled)).toEqual(hintFor(game));
      game = played(game, [formatMove(hint.move)]);
    }
    expect(game.movesMade).toBeGreaterThan(60);
  }, 60_000);

  it.each([false, true])(
    'never comes back to a position, with automatic moves %s',
    (automatic) => {
      const random = seeded(3);
      for (let number = 1001; number <= 1004; number++) {
        let game = afterRandomMoves(deal(variant, number), random, number % 2 === 0 ? 0 : 40);
        const seen = new Set<string>();
        for (let hint = hastyHintFor(game); hint; hint = hastyHintFor(game)) {
          const key = JSON.stringify(game.position);
          expect(seen.has(key)).toBe(false);
          if (hint.reason === 'prepares') expect(hint.purpose, `deal ${number} after ${game.movesMade}`).toBeDefined();
          seen.add(key);
          game = played(game, [formatMove(hint.move)]);
          if (automatic) game = sendSafeCardsHome(game);
        }
        expect(game.position.pass).toBeLessThanOrEqual(game.rules.passes);
      }
    },
    60_000,
  );
});

it('turns the pack over once, and never a second time', () => {
  const layout = { columns: ['9S'], waste: 'AH 5C' };
  expect(hintFor(laidOut('kosynka-9', { ...layout, pass: 1 }))).toEqual({ move: { kind: 'turn' }, reason: 'turn' });
  expect(hintFor(laidOut('kosynka-9', { ...layout, pass: 2 }))).toBeUndefined();
});

it('finds a combination that starts on a foundation, and plays it out', () => {
  let game = laidOut('kosynka-9', { columns: ['JD | QD', 'KD'], home: [13, 13, 13, 13, 13, 13, 13, 10] });
  expect(hintFor(game)).toMatchObject({ reason: 'prepares', purpose: { kind: 'turn-up', column: 1 } });
  for (let hint = hintFor(game); hint; hint = hintFor(game)) game = played(game, [formatMove(hint.move)]);
  expect(statusOf(game)).toBe('won');
});

it.each([
  ['t1-f2', 'safe-home'],
  ['t2-f1', 'home'],
  ['w-t8', 'plays-waste'],
  ['t3-t4', 'empties-column'],
  ['t5-t8', 'frees-card'],
  ['t6-t9', 'builds'],
  ['t6-t8', 'fills-column'],
  ['t7-t8', 'prepares'],
  ['d', 'draw'],
])('explains %s as %s', (text, reason) => {
  const columns = ['AS', '2C', '8H', '9H', '8H KS', 'KC 5D', '7S 6S', '', '6D'];
  const { rules, position } = laidOut('forty-thieves', { columns, waste: '4S', pack: '5S', home: [1] });
  expect(reasonFor(rules, position, parseMove(text) as Move)).toBe(reason);
});

it('explains a move that turns up a card', () => {
  const game = laidOut('kosynka-9', { columns: ['9S', '8H'] });
  expect(hintFor(game)).toEqual({ move: parseMove('t2-t1'), reason: 'uncovers' });
});

it('has moves, and wins, where only a long combination goes on in deal 4 with 9 columns', () => {
  let game = played(deal('kosynka-9', 4), deadEnds['kosynka-9 4'].split(' '));
  for (let hint = hintFor(game); hint; hint = hintFor(game)) game = played(game, [formatMove(hint.move)]);
  expect(statusOf(game)).toBe('won');
}, 60_000);

it.each([
  ['t1-t4 t1-f1', 'home 2C'],
  ['t1-t4 t1-f1 w-t1', 'play 4S'],
  ['t2-t4 t2-t3', 'empty 2'],
  ['d w-t4', 'reach 5S'],
  ['t2-t4 w-t5', undefined],
])('names what the first move of %s is for: %s', (line, expected) => {
  const columns = ['5S 2C KH', '8H KS', '9H', '', '', 'QC'];
  const { rules, position } = laidOut('forty-thieves', { columns, waste: '4S', pack: '5S', home: [1] });
  const purpose = purposeFor(
    rules,
    position,
    line.split(' ').map((text) => parseMove(text) as Move),
  );
  expect(purpose && `${purpose.kind} ${'card' in purpose ? cardCode(purpose.card) : purpose.column}`).toBe(expected);
});
