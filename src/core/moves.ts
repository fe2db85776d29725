import {
  cardsIn,
  FIRST_COLUMN,
  FIRST_FOUNDATION,
  faceDownIn,
  isColumn,
  PACK,
  type Pile,
  type Position,
  WASTE,
} from './position';

export interface Transfer {
  readonly kind: 'transfer';
  readonly from: Pile;
  readonly to: Pile;
  readonly count: number;
}

export type Move = { readonly kind: 'draw' } | { readonly kind: 'turn' } | Transfer;

/** A move as a player may ask for it: `home` leaves the choice of foundation to the rules. */
export type Intent = Move | { readonly kind: 'home'; readonly from: Pile; readonly count: number };

export const DRAW: Move = { kind: 'draw' };
export const TURN: Move = { kind: 'turn' };

export const transfer = (from: Pile, to: Pile, count = 1): Transfer => ({ kind: 'transfer', from, to, count });

export function pileName(pile: Pile): string {
  if (pile === PACK) return 's';
  if (pile === WASTE) return 'w';
  return isColumn(pile) ? `t${pile - FIRST_COLUMN + 1}` : `f${pile - FIRST_FOUNDATION + 1}`;
}

const PILES_BY_NAME = new Map(Array.from({ length: FIRST_COLUMN + 10 }, (_, pile) => [pileName(pile), pile]));

export const parsePile = (name: string): Pile | undefined => PILES_BY_NAME.get(name);

export function formatMove(move: Move): string {
  if (move.kind !== 'transfer') return move.kind === 'draw' ? 'd' : 'r';
  return `${pileName(move.from)}-${pileName(move.to)}${move.count > 1 ? `/${move.count}` : ''}`;
}

export function parseMove(text: string): Intent | undefined {
  if (text === 'd') return DRAW;
  if (text === 'r') return TURN;
  const [, fromName = '', toName = '', digits = '1'] = /^(\w{1,3})-(\w{1,3})(?:\/([1-9]\d{0,2}))?$/.exec(text) ?? [];
  const from = parsePile(fromName);
  if (from === undefined) return undefined;
  if (toName === 'f') return { kind: 'home', from, count: Number(digits) };
  const to = parsePile(toName);
  return to === undefined ? undefined : transfer(from, to, Number(digits));
}

/** Whether the move turns up a face-down card. Undo needs to be told, as the position after does not show it. */
export function uncovers(position: Position, move: Move): boolean {
  if (move.kind !== 'transfer') return false;
  const down = faceDownIn(position, move.from);
  return down > 0 && cardsIn(position, move.from).length - move.count === down;
}

/** Makes a move that the referee has allowed. */
export function applyMove(position: Position, move: Move): Position {
  if (move.kind === 'draw') return shift(position, PACK, WASTE, 1);
  if (move.kind === 'turn') return turnOver(position, WASTE, PACK, 1);
  const moved = shift(position, move.from, move.to, move.count);
  return uncovers(position, move) ? addFaceDown(moved, move.from, -1) : moved;
}

export function revertMove(position: Position, move: Move, uncovered: boolean): Position {
  if (move.kind === 'draw') return shift(position, WASTE, PACK, 1);
  if (move.kind === 'turn') return turnOver(position, PACK, WASTE, -1);
  const moved = shift(position, move.to, move.from, move.count);
  return uncovered ? addFaceDown(moved, move.from, 1) : moved;
}

function shift(position: Position, from: Pile, to: Pile, count: number): Position {
  const source = cardsIn(position, from);
  const piles = [...position.piles];
  piles[from] = source.slice(0, -count);
  piles[to] = cardsIn(position, to).concat(source.slice(-count));
  return { ...position, piles };
}

function turnOver(position: Position, from: Pile, to: Pile, passes: number): Position {
  const piles = [...position.piles];
  piles[to] = [...cardsIn(position, from)].reverse();
  piles[from] = [];
  return { ...position, piles, pass: position.pass + passes };
}

function addFaceDown(position: Position, pile: Pile, change: number): Position {
  const faceDown = position.faceDown.map((count, column) => (column === pile - FIRST_COLUMN ? count + change : count));
  return { ...position, faceDown };
}
