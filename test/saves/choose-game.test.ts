// The table "Which game opens" in docs/embedding.md.
import { expect, test } from 'vitest';
import { listedDeals } from '../../src/deals/grades';
import { chooseGame } from '../../src/saves/choose-game';
import { readLinkCode } from '../../src/saves/link';
import { winningLine } from '../support/shell';
import { draws, startBrowser } from './tabs';

const [EASY] = listedDeals('kosynka-9', 'easy');

/** In the order of play. The last is another element's. */
const PLAYED = [
  ['won', '0', 'kosynka-10', '1', winningLine('kosynka-10').moves],
  ['easy', '0', 'kosynka-9', EASY, draws(1)],
  ['thieves', '0', 'forty-thieves', '7', draws(3)],
  ['deleted', '0', 'kosynka-10', '4', draws(1)],
  ['own latest', '0', 'kosynka-10', '5', draws(2)],
  ['latest', 'second', 'kosynka-10', '6', draws(2)],
];

const browser = startBrowser();
const ids = {};
for (const [name, seat, variant, deal, moves] of PLAYED) {
  const tab = browser.open({}, {}, { seat });
  tab.deal(deal, variant);
  tab.play(moves);
  ids[name] = tab.app.session.current.id;
  if (name === 'deleted') tab.choose('Game', 'Games', 'Delete', 'Delete');
  tab.close();
}
const records = { get: (key) => browser.records.get(key), keys: () => [] };
const link = (code: string) => ({ link: readLinkCode(code).value });
const second = [{ seat: 'second', id: undefined }];

test.each([
  ['a link by way of which a game has come', link('forty-thieves.07.2.xxz'), 'thieves'],
  ['a link to its deal', link('forty-thieves.07.0.z'), 'thieves'],
  ['a link that goes further', link('forty-thieves.07.4.xxxxz'), undefined],
  ['a link to the deal of a game that is won', link('kosynka-10.01.0.z'), undefined],
  ['a link, whatever else is asked', { ...link('kosynka-9.08.0.z'), returnTo: { id: ids.easy } }, undefined],
  ['a return', { returnTo: { id: ids.won }, variant: 'kosynka-9', deal: '8' }, 'won'],
  ['a return to a deleted game', { returnTo: { id: ids.deleted } }, 'own latest'],
  ['a deal under way', { variant: 'forty-thieves', deal: '7' }, 'thieves'],
  ['a deal that is won', { variant: 'kosynka-10', deal: '1' }, undefined],
  ['a deal that is deleted', { variant: 'kosynka-10', deal: '4' }, undefined],
  ['a kind of deal', { variant: 'kosynka-9', kind: 'easy' }, 'easy'],
  ['another kind', { variant: 'kosynka-9', kind: 'hard' }, undefined],
  ['a variant', { variant: 'forty-thieves' }, 'thieves'],
  ['nothing', {}, 'own latest'],
  ['nothing, in the other element', { seat: 'second' }, 'latest'],
  ['nothing, in a new element', { seat: 'new' }, 'latest'],
  ["nothing, in a new element beside the latest game's", { seat: 'new', others: second }, undefined],
  ["another element's deal", { variant: 'kosynka-10', deal: '6', others: second }, undefined],
])('%s', (_, wish, name) => {
  expect(chooseGame(records, { seat: '0', ...wish })?.session.id).toBe(ids[name]);
});
