import { describe, expect, it } from 'vitest';
import { parseMove } from '../../src/core/moves';
import { WASTE } from '../../src/core/position';
import { flightState } from '../../src/table/flights';
import { showGhosts } from '../../src/table/ghosts';
import { isMoving, shakeRun } from '../../src/table/motion';
import { makeMoves, pictureOf, tableAt, wait } from './support';

const CARDS = { columns: ['2C | 9S 8H', 'TH', 'TD'], pack: '2S AS' };
const ghost = (move: string, more = {}) => ({ move: parseMove(move), ...more });

describe('a ghost move', () => {
  it('travels once, and then rests in view with no further frames', () => {
    const table = tableAt('kosynka-10', CARDS);
    const bare = pictureOf(table);
    showGhosts(table, [ghost('t1-t3/2')]);
    wait(table, 400);
    const onItsWay = pictureOf(table);
    expect(isMoving(table)).toBe(true);
    wait(table, 1000);
    const resting = pictureOf(table);
    expect([isMoving(table), resting.equals(onItsWay), resting.equals(bare)]).toEqual([false, false, false]);
    wait(table, 1000);
    expect(pictureOf(table).equals(resting)).toBe(true);
  });

  it('shows no card where it rests, so that the move does not look made', () => {
    const pictures = ['QH', 'QD'].map((card) => {
      const table = { ...tableAt('kosynka-10', { columns: [card, '', 'KS'] }), animated: false };
      showGhosts(table, [ghost('t1-t3')]);
      const { x } = table.ghosts[0].to;
      return pictureOf(table).filter((_, at) => at % 640 >= x);
    });
    expect(Buffer.compare(pictures[0], pictures[1])).toBe(0);
  });

  it('only rests with animation off, and looks different in each shape', () => {
    const pictures = ['dashed', 'solid'].map((shape) => {
      const table = { ...tableAt('kosynka-10', CARDS), animated: false };
      showGhosts(table, [ghost('t1-t3/2', { shape })]);
      expect(isMoving(table)).toBe(false);
      return pictureOf(table);
    });
    expect(pictures[0].equals(pictures[1])).toBe(false);
  });

  it('is left out if illegal, and gone after the next move', () => {
    const table = tableAt('kosynka-10', CARDS);
    showGhosts(table, [ghost('t2-t3'), ghost('d'), ghost('t1-t2/2')]);
    expect(table.ghosts).toHaveLength(2);
    makeMoves(table, 'd');
    expect(table.ghosts).toEqual([]);
  });
});

it('shows a card on the waste between its draw and its way home', () => {
  const table = tableAt('kosynka-10', CARDS);
  const ace = table.position.piles[0].at(-1);
  makeMoves(table, 'd', 'w-f1');
  const { x, y } = flightState(table.flights.get(ace), table.layout.frames[2], 125);
  expect({ x, y }).toEqual(table.layout.frames[WASTE]);
});

it('shakes a card from side to side, and leaves it where it was', () => {
  const table = tableAt('kosynka-10', CARDS);
  const before = pictureOf(table);
  shakeRun(table, { from: 11, count: 1 });
  const rest = table.layout.frames[11];
  const [flight] = table.flights.values();
  expect([32, 96].map((time) => Math.sign(flightState(flight, rest, time).x - rest.x))).toEqual([1, -1]);
  wait(table, 400);
  expect([isMoving(table), pictureOf(table).equals(before)]).toEqual([false, true]);
});
