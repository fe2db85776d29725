import { cardsIn, faceDownIn, isColumn, type Pile, pilesOf } from '../core/position';
import { SCREEN } from '../gfx/geometry';
import type { AccessibleNode, AccessibleTree } from '../input/accessible';
import { type Place, pileArea, topPlace, uncoveredArea } from '../table/layout';
import { placeOfRun, runInHand } from '../table/table';
import { describeDialog, describeMenus } from '../widgets/accessible';
import { openDialog } from '../widgets/dialog-input';
import { layoutStatus, statusArea } from '../widgets/status-line';
import type { App } from './app';
import { menusOf } from './commands';
import { spellOutCards } from './feedback';
import { countdownDialog } from './kiosk';
import { describePile, describePlace } from './speech';
import { statusLineOf } from './status';

export function placeFromId(id: string): Place | undefined {
  const [, pile, index] = /^card:(\d+):(\d+)$/.exec(id) ?? [];
  return pile === undefined ? undefined : { pile: Number(pile), index: Number(index) };
}

function pileNode({ words, table }: App, pile: Pile): AccessibleNode {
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

function statusNodes(app: App): AccessibleNode[] {
  const status = statusLineOf(app);
  const label = spellOutCards(app.words, [status.message ?? '', status.counters].join(' ').trim());
  // One that a long message has covered stays, so that a screen reader does not lose its place.
  const buttons = layoutStatus({ ...status, message: undefined }, app.touchLayout).buttons.map(
    ({ button, area }): AccessibleNode => ({ id: `status:${button.id}`, role: 'button', label: button.label, area }),
  );
  return [...buttons, { id: 'counters', role: 'paragraph', label, area: statusArea(app.touchLayout) }];
}

/** While a dialog is open there is nothing else, just as there is nothing else to click. */
export function accessibleTree(app: App): AccessibleTree {
  const countdown = countdownDialog(app);
  const open = countdown ? openDialog(countdown, app.touchLayout) : app.dialogs.at(-1);
  if (open) {
    return describeDialog(
      open,
      app.touchLayout,
      countdown ? 'countdown' : `dialog:${app.dialogsOpened}:${app.dialogs.length}`,
    );
  }
  if (app.show?.isScreenSaver) {
    return {
      nodes: [{ id: 'start', role: 'button', label: app.words.kiosk.invitation, area: SCREEN }],
      focus: undefined,
    };
  }
  const { speech } = app.words;
  const menus = describeMenus(menusOf(app), app.menu, app.touchLayout, speech.menuBar, statusLineOf(app).message);
  const children = pilesOf(app.table.position).map((pile) => pileNode(app, pile));
  const table = { id: 'table', role: 'group', label: speech.table, area: SCREEN, children };
  return { nodes: [...menus.nodes, table, ...statusNodes(app)], focus: menus.focus };
}
