import { describe, expect, it } from 'vitest';
import { parsePile } from '../../../src/core/moves';
import { Colour } from '../../../src/gfx/colours';
import { hasGlyph, SMALL_FONT } from '../../../src/gfx/font';
import { columnNumbers } from '../../../src/shell/features/lesson/column-numbers';
import { panelLines, panelRows } from '../../../src/shell/features/lesson/panel';
import { pileArea, topPlace, uncoveredArea } from '../../../src/table/layout';
import { plainLabel } from '../../../src/widgets/text';
import { WORDS } from '../../../src/words/languages';
import { draws, releasedRecords, startBrowser } from '../../saves/tabs';
import { keysFor, lessonMoves } from '../../support/deal-screens';
import { startShell } from '../../support/shell';
import { STYLES } from '../../support/styles';

const counter = (shell) => shell.nodes().find(({ id }) => id === 'counters').label;

function at(shell, pile: string, count = 1) {
  const { layout } = shell.app.layers.top.view.table;
  const top = topPlace(layout, parsePile(pile));
  const { x, y, width, height } = uncoveredArea(layout, { ...top, index: top.index + 1 - count });
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

const WAYS = {
  drags: (shell, from, to, count) => shell.drag(at(shell, from, count), at(shell, to ?? from)),
  clicks: (shell, from, _, count) => shell.click(at(shell, from, count)),
  'double clicks': (shell, from, to, count) => {
    const point = at(shell, from, count);
    for (const _ of to ? [1, 2] : [1]) shell.click(point);
  },
  'a screen reader': (shell, from, _, count) => {
    const cards = shell.nodes().filter(({ id }) => id.startsWith(`card:${parsePile(from)}:`));
    shell.door.handleInput({ kind: 'activate', id: cards.at(-count).id });
  },
};

describe.each([
  ['kosynka-10', 'Lesson: Kosynka'],
  ['forty-thieves', 'Lesson: Forty Thieves'],
])('the lesson of %s', (variant, item) => {
  it.each(Object.keys(WAYS))('is won by %s, and leaves the game and the statistics alone', (way) => {
    const shell = startBrowser().open({ deal: '1' });
    shell.play(draws(2));
    const before = [shell.door.remote.save(), shell.statistics(variant), shell.log.events.length];
    shell.choose('Help', item);
    for (const [step, move] of lessonMoves(variant).entries()) {
      shell.wait(2000);
      expect([counter(shell), shell.app.feedback.message]).toEqual([`Step ${step + 1} of 7`, undefined]);
      expect(shell.app.layers.top.view.table.ghosts).toHaveLength(1);
      const [from, to, count = '1'] = move.split(/[-/]/);
      WAYS[way](shell, to ? from : 's', to, Number(count));
    }
    shell.wait(2000);
    shell.choose('Finish');
    shell.wait(20_000);
    expect([shell.dialog().label, shell.log.sounds.at(-1)]).toEqual(['You have won the lesson', 'victory']);
    shell.press('Escape');
    expect(shell.layer()).toBe('Table');
    expect([shell.door.remote.save(), shell.statistics(variant), shell.log.events.length]).toEqual(before);
  });

  it('makes no move but its own, says why, and shows the move again', () => {
    const shell = startShell();
    shell.choose('Help', item);
    const { view } = shell.app.layers.top;
    const { game } = view;
    shell.press('d');
    expect(shell.app.feedback.message).toBe('That move is allowed, but this step has another in mind.');
    shell.press('f');
    expect(shell.app.feedback.message).toBe('There are still decisions to make.');
    expect([view.game === game, view.table.ghosts.length]).toEqual([true, 1]);
    shell.press(...keysFor(lessonMoves(variant)[0]));
    expect(shell.log.speech.at(-1)).toMatch(/Move .* of .* Keys: .*Enter.* From column \d+ to column \d+\.$/);
  });
});

it('gives way to a move that a page makes', () => {
  const shell = startShell();
  shell.choose('Help', 'Lesson');
  shell.play(['d']);
  expect([shell.layer(), shell.view().moves]).toEqual(['Table', ['d']]);
});

it('numbers the columns clear of their cards, and marks the two that the step names', () => {
  const shell = startShell();
  shell.choose('Help', 'Lesson');
  const { table } = shell.app.layers.top.view;
  const numbers = columnNumbers(table, SMALL_FONT);
  expect(numbers.map(({ label }) => plainLabel(label)).join()).toBe('1,2,3,4,5,6,7,8,9,10');
  expect(numbers.filter(({ isNamed }) => isNamed).map(({ label }) => plainLabel(label))).toEqual(['3', '7']);
  expect(shell.log.speech.at(-1)).toMatch(/From column 3 to column 7/);
  const { pixels, width } = shell.picture();
  numbers.forEach(({ area, isNamed }, index) => {
    const column = pileArea(table.layout, parsePile(`t${index + 1}`));
    expect(area.y).toBeGreaterThan(column.y + column.height);
    expect(pixels[area.y * width + area.x]).toBe(isNamed ? Colour.gold : Colour.navy);
  });
});

describe('a reload', () => {
  it.each(['kosynka-10', 'forty-thieves'])('returns to the step of the lesson of %s, over the same game', (variant) => {
    const tab = startBrowser().open({ preset: { variant } });
    tab.press('d');
    tab.app.commands.run('lesson');
    tab.press(...lessonMoves(variant).slice(0, 3).flatMap(keysFor));
    const { position } = tab.app.layers.top.view.game;
    const again = tab.reload();
    expect([counter(again), again.app.layers.top.view.game.position]).toEqual(['Step 4 of 7', position]);
    again.press('Escape');
    expect([again.view().moves, again.reload().layer()]).toEqual([['d'], 'Table']);
  });

  it('does not return to a lesson that is won', () => {
    const tab = startBrowser().open();
    tab.app.commands.run('lesson');
    tab.press(...lessonMoves('kosynka-10').flatMap(keysFor), 'f');
    expect(tab.reload().layer()).toBe('Table');
  });
});

it.each([false, true])('takes a new player for a newcomer, and none of version 1 (slow storage: %s)', (slow) => {
  const isNewcomer = (records) => startBrowser(records, slow).open({ deal: '77' }).drain().app.options.newcomer;
  expect([isNewcomer([]), isNewcomer(releasedRecords())]).toEqual([true, false]);
});

describe.each(['en', 'ru'])('the words in %s', (language) => {
  it.each(STYLES)('fit the panel above a line of instruction ($name)', (style) => {
    const isTooLong = (text) => panelLines(text, style).length >= panelRows(style);
    expect(Object.values(WORDS[language].lesson.topics).filter(isTooLong)).toEqual([]);
  });

  it('have a glyph for every character', () => {
    const tables = ['lesson', 'chooser', 'calendar', 'ending', 'statistics'].map((name) => WORDS[language][name]);
    const all = JSON.stringify(tables, (_, value) => (typeof value === 'function' ? value(1, 2) : value));
    expect([...new Set(all)].filter((character) => !hasGlyph(character))).toEqual([]);
  });
});
