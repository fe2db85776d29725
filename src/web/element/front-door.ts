import type { Input } from '../../input/input';
import { type EarlyInput, isFirstVisit } from '../page/first-visit';
import { OWN_PAGE } from '../page/own-script';
import type { Attribute, Configuration } from './attributes';
import { gamesBeside } from './page-games';

/** Whoever sets one of these has said what the page is to open on. */
export const SKIPS_FRONT_DOOR: readonly Attribute[] = ['variant', 'deal', 'start', 'kiosk'];

/** Without storage, a first visit cannot be told from a later one. Ask before the game has stored anything. */
export const opensAtFrontDoor = (element: Element, { storage }: Configuration): boolean =>
  OWN_PAGE !== undefined &&
  gamesBeside(element)[0] === element &&
  !SKIPS_FRONT_DOOR.some((name) => element.hasAttribute(name)) &&
  storage !== undefined &&
  isFirstVisit(storage);

export const takeEarlyInput = (element: Element & EarlyInput): Input[] => element.earlyInput?.splice(0) ?? [];
