import { cardsIn, faceDownIn, isColumn, type Pile, pilesOf } from '../../core/position';
import { SCREEN } from '../../gfx/geometry';
import type { AccessibleNode, AccessibleTree } from '../../input/accessible';
import { type Place, pileArea, topPlace, uncoveredArea } from '../../table/layout';
import { placeOfRun, runInHand, type Table } from '../../table/table';
import { describeMenus } from '../../widgets/menu-accessible';
import type { MenuState } from '../../widgets/menu-input';
import { layoutStatus, statusArea } from '../../widgets/status-line';
import type { Words } from '../../words/en';
import type { App } from '../app';
import { spellOutCards } from '../format';
import { describePile, describePlace } from '../speech';
import { buttonNodeId } from './bars';
import { statusLineOf } from './status';

// The table and the status line as nodes for a screen reader.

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

export function statusNodes(app: App): AccessibleNode[] {
  const status = statusLineOf(app);
  const label = spellOutCards(app.words, [status.message ?? '', status.counters.join('  ')].join(' ').trim());
  // One that a long message has covered stays, so that a screen reader does not lose its place.
  const buttons = layoutStatus({ ...status, message: undefined }, app.device).buttons.map(
    ({ button, area }): AccessibleNode => ({ id: buttonNodeId(button), role: 'button', label: button.label, area }),
  );
  return [...buttons, { id: 'counters', role: 'paragraph', label, area: statusArea(app.device) }];
}

export function tableNode(words: Words, table: Table): AccessibleNode {
  const children = pilesOf(table.position).map((pile) => pileNode(words, table, pile));
  return { id: 'table', role: 'group', label: words.speech.table, area: SCREEN, children };
}

/** The menu bar, the player's table and the status line. */
export function describeDesk(app: App, menu: MenuState | undefined): AccessibleTree {
  const { words, device } = app;
  const help = (id: string): string | undefined => app.commands.helpFor(id);
  const menus = describeMenus(app.commands.menus(), menu, device.touchLayout, words.speech.menuBar, help);
  return {
    nodes: [...menus.nodes, ...app.lessonOffer.describe(), tableNode(words, app.table), ...statusNodes(app)],
    focus: menus.focus,
  };
}

/** For a layer that any press ends. */
export const wholeScreenButton = (label: string): AccessibleTree => ({
  nodes: [{ id: 'start', role: 'button', label, area: SCREEN }],
  focus: undefined,
});
