import { describe, expect, it } from 'vitest';
import { parsePile } from '../../../src/core/moves';
import { hasGlyph } from '../../../src/gfx/font';
import { panelLines, panelRows } from '../../../src/shell/features/lesson/panel';
import { topPlace, uncoveredArea } from '../../../src/table/layout';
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

describe('the offer of a lesson', () => {
  const isOffered = (shell) => shell.nodes().some(({ id }) => id === 'lesson-offer');

  it('blocks no move, and goes once the player is under way', () => {
    const tab = startBrowser().open();
    tab.press(...draws(4));
    expect([isOffered(tab), tab.view().moves.length]).toEqual([true, 4]);
    tab.press('d');
    expect([isOffered(tab), isOffered(tab.reload())]).toEqual([false, false]);
  });

  it.each([(tab) => tab.press('t'), (tab) => tab.choose('New here')])('is taken once', (take) => {
    const tab = startBrowser().open({ preset: { variant: 'forty-thieves' } });
    take(tab);
    expect(tab.app.layers.top.view.game.rules.variant).toBe('forty-thieves');
    tab.press('Escape');
    expect([tab.layer(), isOffered(tab)]).toEqual(['Table', false]);
  });

  it.each([false, true])('is not made to a player of version 1 (slow storage: %s)', (slow) => {
    const tab = startBrowser(releasedRecords(), slow).open({ deal: '77' }).drain();
    expect([isOffered(tab), tab.app.options.newcomer]).toEqual([false, false]);
  });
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
