import { describe, expect, it } from 'vitest';
import { dailyDeal } from '../../../src/deals/daily';
import { gradeOf, listedDeals } from '../../../src/deals/grades';
import { RULES } from '../../../src/games/variants';
import { gameTitle } from '../../../src/shell/kernel/format';
import { statusLineOf } from '../../../src/shell/kernel/layers/bars';
import { draws, releasedRecords, startBrowser } from '../../saves/tabs';
import { winGame } from '../../support/deal-screens';
import { startShell } from '../../support/shell';

const HOUR = 3_600_000;
const title = ({ app }) => gameTitle(app.words, app.session.current);
const gradeIn = (tab) => gradeOf(tab.view().variant, tab.view().deal);
const dealOf = (day: string) => dailyDeal(RULES['kosynka-10'], day);

describe('New Game', () => {
  it('deals easy deals to someone who has never played, even if they came by a link', () => {
    const first = startBrowser().open();
    expect(title(first)).toMatch(/^Kosynka, 10 columns #\d+, easy$/);
    const invited = startBrowser().open({ deal: '617' }).reload({});
    invited.choose('Game', 'New Game');
    expect(gradeIn(invited)).toBe('easy');
  });

  it.each([
    ['true', 'winnable'],
    ['false', 'random'],
  ])('deals as version 1 did to its players (winnable only: %s)', (value, kind) => {
    const records = releasedRecords().filter(([key]) => key !== 'option:winnableonly');
    const tab = startBrowser([...records, ['option:winnableonly', value]]).open();
    tab.choose('Game', 'New Game');
    expect([tab.app.dealer.kind, gradeIn(tab) !== undefined]).toEqual([kind, kind === 'winnable']);
  });

  it.each([
    ['easy', 'Easy,Medium,Hard,Short game,Any deal at all'],
    ['winnable', 'Easy,Medium,Hard,Short game,Any winnable deal,Any deal at all'],
  ])('lists the kinds of deal for a player who has stored %s, and keeps that', (kind, names) => {
    const tab = startBrowser([['option:dealkind', kind]]).open();
    expect(String(tab.list('Choose a game').map((row) => row.split('.')[0]))).toBe(names);
    tab.choose('Game', 'Choose a game', 'Play');
    expect(tab.app.dealer.kind).toBe(kind);
  });

  it('keeps to what was chosen, after a reload, a deal of the day and a backup', () => {
    const tab = startBrowser().open();
    tab.choose('Game', 'Choose a game');
    tab.press('ArrowDown', 'ArrowDown', 'Shift+Tab', 'ArrowRight', 'Enter');
    expect([tab.view().variant, gradeIn(tab)]).toEqual(['forty-thieves', 'hard']);
    const later = tab.reload();
    later.choose('Game', 'Deal of the day', 'Play');
    expect(title(later)).toMatch(/^Forty Thieves #19930102\d\d, 2 Jan$/);
    later.choose('Game', 'New Game');
    const elsewhere = startBrowser().open();
    elsewhere.door.inbox.importFile(later.exportAll());
    elsewhere.door.remote.newGame('kosynka-9', undefined);
    expect([gradeIn(later), gradeIn(elsewhere)]).toEqual(['hard', 'hard']);
  });

  it('goes through a whole list before a deal comes again, across reloads', () => {
    const { length } = listedDeals('kosynka-10', 'medium');
    const met = new Set();
    let tab = startBrowser().open({ deal: '1' });
    for (let count = 1; count <= length; count++) {
      met.add(tab.deal('medium').value.deal);
      if (count % 300 === 0) tab = tab.reload();
    }
    expect(met.size).toBe(length);
  });
});

describe('a deal that a page names', () => {
  it.each(['easy', 'medium', 'hard', 'short'])('is %s, resumes on a reload, and holds for New Game', (name) => {
    const setup = { deal: name, preset: { dealKind: name } };
    const browser = startBrowser();
    browser.open({ deal: '5' }).play(['d']);
    const tab = browser.open(setup);
    const { deal } = tab.view();
    expect([title(tab).endsWith(name), tab.reload().view().deal, browser.open(setup).view().deal]).toEqual([
      true,
      deal,
      deal,
    ]);
    const next = browser.open(setup);
    next.choose('Game', 'New Game');
    expect([title(next).endsWith(name), next.view().deal === deal]).toEqual([true, false]);
  });

  it('has its grade when it is given by number', () => {
    const [deal] = listedDeals('kosynka-9', 'hard');
    const shell = startShell();
    shell.door.remote.newGame('kosynka-9', deal);
    expect(title(shell)).toBe(`Kosynka, 9 columns #${deal}, hard`);
  });

  it('is refused with the names that are known', () => {
    const { code, message } = startShell().door.remote.newGame('kosynka-9', 'tomorrow');
    expect(code).toBe('bad-deal');
    expect(message).toContain('today, easy, medium, hard, short');
  });
});

describe('the deal of the day', () => {
  const wonDays = (tab) => tab.list('Deal of the day').filter((row) => row.includes('won'));

  it('stays its own day’s past midnight, and through a reload', () => {
    const browser = startBrowser();
    const tab = browser.open({ deal: 'today' });
    expect(tab.view().deal).toBe(dealOf('1993-01-02'));
    tab.wait(11.9 * HOUR);
    tab.play(['d']);
    tab.door.remote.undo();
    tab.wait(0.2 * HOUR);
    const later = tab.reload();
    winGame(later);
    expect(wonDays(later)).toEqual(['2 Jan, won']);
    expect(browser.open({ deal: 'today' }).view().deal).toBe(dealOf('1993-01-03'));
  });

  it('can be caught up on from the calendar, which mends the streak, but not played ahead', () => {
    const tab = startBrowser().open({ deal: 'today' });
    winGame(tab);
    for (const keys of [['e'], ['ArrowLeft']]) {
      tab.dismiss();
      tab.choose('Game', 'Deal of the day');
      tab.press(...keys, 'Enter');
      winGame(tab);
    }
    // No time zone has reached that day yet.
    tab.deal(dealOf('1993-01-05'));
    expect(tab.app.session.current.origin).toBeUndefined();
    const elsewhere = startBrowser().open();
    elsewhere.door.inbox.importFile(tab.exportAll());
    expect(elsewhere.list('Deal of the day')).toEqual(['1 Jan, won', '2 Jan, today, won on its day']);
    elsewhere.choose('Game', 'Deal of the day');
    expect(elsewhere.dialogText()).toBe('Days won in a row: 3. Longest: 3.');
  });
});

describe('a short game', () => {
  it('says what it is, and goes back no further than where the player began', () => {
    const shell = startShell({ deal: 'short' });
    const { moves } = shell.view();
    expect(shell.status()).toBe(`A short game: ${moves.length} moves were made for you.`);
    winGame(shell);
    for (let count = 0; count < 100; count++) shell.door.remote.undo();
    shell.press('Alt+u');
    expect([shell.view().moves, shell.status()]).toEqual([moves, 'There is no move to take back.']);
    shell.door.remote.redo();
    shell.choose('Game', 'Repeat Game');
    expect(shell.view().moves).toEqual(moves);
  });

  it('has statistics of its own, and sets no record', () => {
    const tab = startBrowser().open({ deal: 'short' });
    winGame(tab);
    tab.dismiss();
    tab.choose('Game', 'Statistics');
    expect(tab.dialogText()).toMatch(/^Whole games: played 0, won 0\. .* Short games: played 1, won 1 \(100%\)\./);
  });
});

it('shows a clock only if asked, and wakes for it once a second while it runs', () => {
  const shell = startShell({ deal: '1', preset: { animation: false } });
  const last = () => statusLineOf(shell.app).counters.at(-1);
  shell.play(draws(1));
  expect([last(), shell.door.wakeIn()]).toEqual(['Moves 1', undefined]);
  shell.choose('Options', 'Show the clock');
  shell.wait(61_250);
  expect([last(), shell.door.wakeIn()]).toEqual(['1:01', 750]);
  shell.choose('Game', 'New Game');
  expect([last(), shell.door.wakeIn()]).toEqual(['0:00', undefined]);
});
