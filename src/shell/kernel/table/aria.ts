import { cardsIn, faceDownIn, isColumn, type Pile, pilesOf } from '../../../core/position';
import type { AccessibleNode } from '../../../input/accessible';
import { type Place, pileArea, topPlace, uncoveredArea } from '../../../table/layout';
import { placeOfRun, runInHand, type Table } from '../../../table/table';
import type { Words } from '../../../words/languages';
import { describePile, describePlace } from '../speech';

// A table as nodes for a screen reader.

export function placeFromId(id: string): Place | undefined {
  const [, pile, index] = /^card:(\d+):(\d+)$/.exec(id) ?? [];
  return pile === undefined ? undefined : { pile: Number(pile), index: Number(index) };
}

function pileNode(words: Words, table: Table, pile: Pile): AccessibleNode {
  const { position, layout } = table;
  const run = runInHand(table);
  const held = run && placeOfRun(position, run);
  const cardNode = (place: Place): AccessibleNode => ({
    // A squared pile keeps one node whatever its height, so that a screen reader's place in the page stays put.
    id: `card:${pile}:${isColumn(pile) ? place.index : 0}`,
    role: 'button',
    label: describePlace(words, position, place),
    area: uncoveredArea(layout, place),
    aria: { pressed: (held?.pile === pile && place.index >= held.index) || undefined },
  });
  const places = cardsIn(position, pile).map((_, index) => ({ pile, index }));
  if (!isColumn(pile)) return cardNode(topPlace(layout, pile));
  const faceUp = places.length === 0 ? [topPlace(layout, pile)] : places.slice(faceDownIn(position, pile));
  const label = describePile(words, position, pile);
  return { id: `pile:${pile}`, role: 'group', label, area: pileArea(layout, pile), children: faceUp.map(cardNode) };
}

export function tableNode(words: Words, table: Table): AccessibleNode {
  const children = pilesOf(table.position).map((pile) => pileNode(words, table, pile));
  return { id: 'table', role: 'group', label: words.speech.table, area: table.layout.felt.screen, children };
}
