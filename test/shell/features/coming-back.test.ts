import { describe, expect, it } from 'vitest';
import { startGame } from '../../../src/core/game';
import { cardsHome } from '../../../src/core/position';
import { dailyDeal } from '../../../src/deals/daily';
import { parOf } from '../../../src/deals/par';
import { winningLine } from '../../../src/deals/winning-line';
import { RULES } from '../../../src/games/variants';
import { finish } from '../../../src/solver/index';
import { jobFor } from '../../../src/solver/questions';
import deadEnds from '../../fixtures/dead-ends.json';
import { startBrowser } from '../../saves/tabs';
import { winGame } from '../../support/deal-screens';

const DAY = 24 * 3_600_000;
const OFFER = "Play today's deal";

const dealOf = (day: string, variant = 'kosynka-10') => dailyDeal(RULES[variant], day);
const isOffered = (tab) => tab.nodes().some(({ label }) => label === OFFER);

/** The host calls the shell whenever the page comes into sight. */
function lookAt(tab) {
  tab.door.change(() => tab.door.setPaused(false));
  return tab;
}

/** A player who drew a card yesterday. */
function nextDay(setup = {}) {
  const browser = startBrowser();
  const yesterday = lookAt(browser.open());
  yesterday.press('d');
  browser.clock.now += DAY;
  return { browser, yesterday, visit: () => lookAt(browser.open(setup)) };
}

/** The same browser's data, by way of a backup. */
function restored(tab, browser = startBrowser()) {
  const elsewhere = browser.open();
  elsewhere.door.inbox.importFile(tab.exportAll());
  elsewhere.drain().dismiss();
  return elsewhere;
}

describe('the deal of a new day', () => {
  it('is not offered on a first visit, and once on the next day', () => {
    expect(isOffered(lookAt(startBrowser().open()))).toBe(false);
    const { visit } = nextDay();
    const tab = visit();
    expect([isOffered(tab), tab.log.speech.at(-1)]).toEqual([true, `A new day has a new deal. T: ${OFFER}.`]);
    expect(isOffered(visit())).toBe(false);
  });

  it('is offered in a tab that was left open overnight', () => {
    const { yesterday } = nextDay();
    expect(isOffered(lookAt(yesterday))).toBe(true);
  });

  it.each([
    ['a click', (tab) => tab.choose(OFFER)],
    ['a key', (tab) => tab.press('t')],
    ['a screen reader', (tab) => tab.door.handleInput({ kind: 'activate', id: 'dayOffer' })],
    ['a gamepad', (tab) => tab.door.handlePad({ button: 'hint', layout: 'standard', repeat: false })],
  ])('is dealt by %s, with its par', (_, take) => {
    const tab = nextDay().visit();
    const deal = dealOf('1993-01-03');
    take(tab);
    expect([tab.view().deal, isOffered(tab)]).toEqual([deal, false]);
    tab.press('ArrowRight');
    expect(tab.status()).toBe(`Par is ${winningLine(tab.app.session.game).length} moves.`);
  });

  it('makes way for a player who goes on with their game', () => {
    const tab = nextDay().visit();
    tab.press('d', 'd', 'd', 'd', 'd', 't');
    expect([isOffered(tab), tab.view().moves.length]).toEqual([false, 6]);
  });

  it.each([{ deal: '617' }, { preset: { mode: '1992' } }])('is not offered with %j', (setup) => {
    expect(isOffered(nextDay(setup).visit())).toBe(false);
  });
});

describe('the calendar', () => {
  function winUnderPar(tab) {
    const { game } = tab.app.session;
    const known = { winnableThrough: 0, line: winningLine(game), lostFrom: undefined };
    let readings = 0;
    tab.play(finish(jobFor({ kind: 'shortestWin', game, known, ms: 300 }, () => 10 * readings++)));
    expect(tab.view().moves.length).toBeLessThan(known.line.length);
  }

  it('has a par that never changes', () => {
    const pars = Object.keys(RULES).map((variant) => parOf(RULES[variant], dealOf('2026-12-25', variant)));
    expect(pars).toEqual([258, 241, 247]);
  });

  it('tells apart won, won on its day and under par, in a backup too', () => {
    const browser = startBrowser();
    const tab = browser.open();
    tab.deal(dealOf('1993-01-02'));
    winGame(tab, 1);
    browser.clock.now += 2 * DAY;
    tab.deal(dealOf('1993-01-01'));
    tab.app.session.markAssisted();
    winUnderPar(tab);
    tab.deal(dealOf('1993-01-03'));
    winUnderPar(tab);
    tab.settle();
    expect(tab.dialogText()).toMatch(/Under par \(\d+\)!/);
    const days = ['1 Jan, won', '2 Jan, won on its day', '3 Jan, won, under par', '4 Jan, today'];
    const other = startBrowser();
    other.clock.now = browser.clock.now;
    expect([tab.list('Deal of the day'), restored(tab, other).list('Deal of the day')]).toEqual([days, days]);
  });

  it('goes by the moment of the win where no day was stored', () => {
    const won = { version: 1, variant: 'kosynka-10', status: 'won', moves: 400, date: new Date(1993, 0, 2, 1) };
    const results = ['1993-01-01', '1993-01-02'].map((day) => ({
      ...won,
      id: day,
      deal: dealOf(day),
      origin: { day },
      assisted: false,
    }));
    const tab = startBrowser().open();
    tab.door.inbox.importFile(JSON.stringify({ format: 'kosynka-backup', version: 1, results }));
    tab.drain();
    expect(tab.list('Deal of the day')).toEqual(['1 Jan, won', '2 Jan, today, won on its day']);
  });

  it('deals a day again whose won game is on the table', () => {
    const tab = startBrowser().open({ deal: 'today' });
    winGame(tab);
    tab.dismiss();
    tab.choose('Game', 'Deal of the day', 'Play');
    expect(tab.view()).toMatchObject({ deal: dealOf('1993-01-02'), moves: [] });
    expect(tab.statistics().won).toBe(1);
  });
});

describe('a game that is not won', () => {
  function lose(tab, deal: string) {
    tab.deal(deal, 'kosynka-9');
    tab.play(deadEnds[`kosynka-9 ${deal}`].split(' '));
    tab.press('h');
    tab.think();
    return cardsHome(tab.app.session.game.position);
  }

  it('has a score, and a best that outlasts the review and travels in a backup', () => {
    const tab = startBrowser().open();
    const score = lose(tab, '6');
    expect(tab.dialogText()).toContain(`Score: ${score} cards at home. Your first record!`);
    tab.app.session.markAssisted();
    lose(tab, '6');
    expect(tab.dialogText()).toContain(`Score: ${score} cards at home. Your best is ${score}.`);
    const elsewhere = restored(tab);
    elsewhere.deal('1', 'kosynka-9');
    elsewhere.choose('Game', 'Statistics');
    expect(elsewhere.dialogText()).toContain(`Best score without a win: ${score} cards at home.`);
  });

  it('scores nothing after help, and a win is no such game', () => {
    const tab = startBrowser().open({ deal: 'today' });
    winGame(tab);
    tab.deal('easy');
    tab.app.session.markAssisted();
    tab.play(winningLine(tab.app.session.game).slice(0, 150));
    expect(cardsHome(tab.app.session.game.position)).toBeGreaterThan(0);
    expect(tab.statistics()).toMatchObject({ played: 2, bestScore: 0 });
  });
});

describe('a win without turning the pack', () => {
  const turnsIn = (deal: string) => winningLine(startGame(RULES['kosynka-10'], deal)).includes('r');

  it('is named at the ending and counted, in a backup too', () => {
    const tab = startBrowser().open();
    const isNamed = (deal: string, variant = 'kosynka-10') => {
      tab.deal(deal, variant);
      winGame(tab);
      tab.settle();
      return tab.dialogText().includes('Without turning the pack!');
    };
    const [turned, unturned] = ['700001', '700089'];
    expect([turned, unturned].map(turnsIn)).toEqual([true, false]);
    expect([isNamed('today', 'forty-thieves'), isNamed(turned), isNamed(unturned)]).toEqual([false, false, true]);
    const elsewhere = restored(tab);
    elsewhere.choose('Game', 'Statistics');
    expect(elsewhere.dialogText()).toContain('Wins without turning the pack: 1.');
    expect(elsewhere.statistics('forty-thieves')).toMatchObject({ won: 1, unturned: 0 });
  });
});
