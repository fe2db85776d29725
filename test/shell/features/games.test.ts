import { expect, test } from 'vitest';
import { draws, releasedRecords, startBrowser } from '../../saves/tabs';
import { winningLine } from '../../support/shell';

const { moves: win } = winningLine('kosynka-10');

/** A won game, a lost one, an unfinished one, and one on the table. */
function withGames() {
  const tab = startBrowser().open({ deal: '1' });
  tab.play(win);
  for (const deal of ['2', '3', '4']) {
    tab.deal(deal);
    tab.play(draws(Number(deal)));
    if (deal === '2') tab.app.session.markLost();
  }
  const choose = (deal: string, ...labels: string[]) => {
    tab.dismiss();
    tab.choose('Game', 'Games', `Kosynka 10 #${deal}`, ...labels);
  };
  return { tab, choose };
}

test('the game on the table comes first, then the unfinished ones, then the rest', () => {
  expect(withGames().tab.games()).toEqual([
    '#4, 4 moves, on the table',
    '#3, 3 moves',
    '#2, 2 moves, lost',
    '#1, 255 moves, won',
  ]);
});

test.each([
  ['3', draws(3)],
  ['2', draws(2)],
  ['1', []],
])('Play resumes a game, or deals one that is won again, and keeps the one on the table (#%s)', (deal, moves) => {
  const { tab, choose } = withGames();
  choose(deal, 'Play');
  expect(tab.view()).toMatchObject({ deal, moves });
  expect(tab.games()).toEqual(expect.arrayContaining(['#4, 4 moves', '#1, 255 moves, won']));
});

test('Share exports the selected game, or links to it', () => {
  const { tab, choose } = withGames();
  choose('1', 'Share', 'Export game');
  choose('3', 'Share', 'This position');
  expect(JSON.parse(tab.log.downloads[0].text).moves).toEqual(win);
  expect(tab.log.copied).toEqual(['https://example.org/#kosynka=kosynka-10.03.3.xxxz']);
});

test('Review shows a game that is over and leaves the table alone', () => {
  const { tab, choose } = withGames();
  const before = tab.app.session.current;
  const layers = ['1', '2', '3'].map((deal) => {
    choose(deal, 'Review', ...(deal === '2' ? ['Review'] : []));
    return tab.layer();
  });
  expect([layers, tab.app.session.game]).toEqual([['Review', 'Review', 'Dialog'], before.game]);
});

test('the review of a lost game asks first, marks it as assisted, and says so once', () => {
  const { tab, choose } = withGames();
  const saysAssisted = ['2', '2', '1'].map((deal, index) => {
    choose(deal, 'Review');
    expect(tab.layer()).toBe(index === 0 ? 'Dialog' : 'Review');
    if (index === 0) tab.choose('Review');
    tab.think();
    return tab.nodes().some(({ label }) => label?.endsWith('This game now counts as assisted.'));
  });
  expect(saysAssisted).toEqual([true, false, false]);
  choose('2', 'Play');
  expect([tab.app.session.current.assisted, tab.statistics().assisted]).toEqual([true, 0]);
});

test('a won game that is deleted leaves the list, and stays in the statistics', () => {
  const { tab, choose } = withGames();
  choose('1', 'Delete', 'Delete');
  expect([tab.games().length, tab.statistics().won]).toEqual([3, 1]);
});

test('a win of version 1, which kept no moves, is listed and can be dealt again', () => {
  const tab = startBrowser(releasedRecords()).open();
  expect(tab.games().at(-1)).toBe('#1, won');
  tab.choose('Game', 'Games', 'Kosynka 10 #1', 'Play');
  expect(tab.view()).toMatchObject({ variant: 'kosynka-10', deal: '1', moves: [] });
});
