import { describe, expect, it } from 'vitest';
import { countClicks } from '../../bench/taps';
import { formatMove, parsePile, pileName } from '../../src/core/moves';
import { RULES, VARIANTS } from '../../src/games/variants';
import { placesFor } from '../../src/table/best-place';
import { handleTablePointer } from '../../src/table/pointer';
import { middleOf, tableAt, wait } from './support';

const places = (variant, cards, from: string, count = 1) => {
  const { rules, position } = tableAt(variant, cards);
  return placesFor(rules, position, { from: parsePile(from), count }).map(pileName);
};

describe('the places of a card', () => {
  it('are a foundation, the columns with cards, and one empty column', () => {
    const cards = { waste: '2S', columns: ['', '3S', '', '3S'], foundations: ['AS', 'AS'] };
    expect(places('forty-thieves', cards, 'w')).toEqual(['f1', 't2', 't4', 't1']);
  });

  it('put first the column whose card is furthest from home, and then the shorter run', () => {
    const columns = ['6H', '7S 6D', '6D'];
    expect(places('kosynka-10', { waste: '5S', columns, foundations: ['4H'] }, 'w')).toEqual(['t3', 't2', 't1']);
  });

  it('do not depend on the cards that lie face down', () => {
    for (const hidden of [
      ['AS', 'KD'],
      ['KD', 'AS'],
    ]) {
      const columns = hidden.map((card) => `${card} | 6H`);
      expect(places('kosynka-10', { waste: '5S', columns }, 'w')).toEqual(['t1', 't2']);
    }
  });

  it('leave out an empty column for cards that have one to themselves', () => {
    expect(places('kosynka-10', { columns: ['KS QH'] }, 't1', 2)).toEqual([]);
  });

  it('begin with the one that Hint takes, in 97% of the moves of a deal of each game', () => {
    const games = VARIANTS.map((variant) => countClicks(RULES[variant], 1));
    const sum = (name: string) => games.reduce((total, counts) => total + counts[name], 0);
    expect(sum('cardMoves')).toBeGreaterThan(200);
    expect(1 - sum('withSeveral') / sum('moves')).toBeGreaterThanOrEqual(0.97);
  });
});

/** Each step is a pause and then a movement from the start. Returns the move, or else the kind of event. */
function drag(cards, from: string, steps: [number, number, number][]) {
  const table = { ...tableAt('kosynka-10', cards), oneTap: true };
  const start = middleOf(table, from);
  const send = (phase, across = 0, down = 0) =>
    handleTablePointer(table, { kind: 'pointer', phase, x: start.x + across, y: start.y + down, touch: true });
  send('down');
  const events = steps.map(([pause, ...offset], index) => {
    wait(table, pause);
    return send(index === steps.length - 1 ? 'up' : 'move', ...offset);
  });
  const event = events.at(-1);
  return event.kind === 'play' ? formatMove(event.intent) : event.kind;
}

describe('a drag', () => {
  const CARDS = { columns: ['TH', '', '', '', '9S', '', '', '', 'TD'] };

  it('lands in a column from the bottom of its lane', () => {
    expect(drag(CARDS, 't5', [[500, -256, 290]])).toBe('t5-t1');
  });

  it('that is short and quick is a tap that slipped, and one that lingers is put back', () => {
    expect(drag(CARDS, 't5', [[80, 3, 14]])).toBe('t5-t1');
    expect(drag(CARDS, 't5', [[600, 3, 14]])).toBe('returned');
  });
});
