import { cardsIn, faceDownIn, isColumn, isFoundation, type Pile, pilesOf } from '../core/position';
import { contains, grow, type Point } from '../gfx/geometry';
import { type Aim, grazes, targetAt } from '../input/gestures';
import { placesFor } from './best-place';
import { laneArea, type Place, pileArea, topPlace, uncoveredArea } from './layout';
import { placeOfRun, type Run, runAt, type Table } from './table';

function placesIn({ layout, position }: Table, pile: Pile): Place[] {
  const cards = cardsIn(position, pile);
  return isColumn(pile) && cards.length > 0 ? cards.map((_, index) => ({ pile, index })) : [topPlace(layout, pile)];
}

/** A card that is there to be played. An empty frame and a foundation are not, so no near miss counts for them. */
const isInPlay = ({ position }: Table, { pile, index }: Place): boolean =>
  !isFoundation(pile) && cardsIn(position, pile).length > 0 && (!isColumn(pile) || index >= faceDownIn(position, pile));

const targetsOn = (table: Table) =>
  pilesOf(table.position)
    .flatMap((pile) => placesIn(table, pile))
    .map((place) => ({
      place,
      area: isColumn(place.pile) ? uncoveredArea(table.layout, place) : pileArea(table.layout, place.pile),
    }));

export const isOnStrip = ({ layout }: Table, point: Point): boolean =>
  layout.strip !== undefined && contains(layout.strip, point);

/** The card or the empty frame under the pointer. A finger that is on no card in play gets the nearest that is. */
export function placeAt(table: Table, aim: Aim): Place | undefined {
  const { felt } = table.layout;
  if (aim.y < felt.top || aim.y >= felt.bottom || isOnStrip(table, aim)) return undefined;
  const targets = targetsOn(table);
  const under = targets.find(({ area }) => contains(area, aim))?.place;
  if (under && !isColumn(under.pile)) return under;
  const inPlay = targets.filter(({ place }) => isInPlay(table, place));
  return targetAt(inPlay, aim)?.place ?? under;
}

/**
 * Whether a tap on a run may have been meant for another card: for its neighbour in the column, if that has a move. To
 * take a card off a foundation is costly, so there any card within reach raises the doubt.
 */
export function isInDoubt(table: Table, run: Run, aim: Aim): boolean {
  const { rules, position } = table;
  const inPlay = targetsOn(table).filter(({ place }) => isInPlay(table, place));
  if (isFoundation(run.from)) return targetAt(inPlay, aim) !== undefined;
  const { pile, index } = placeOfRun(position, run);
  return inPlay.some(
    ({ place, area }) =>
      place.pile === pile &&
      place.index !== index &&
      grazes(area, aim) &&
      placesFor(rules, position, runAt(position, place)).length > 0,
  );
}

/** The pile that a click means as a destination. The felt below a column counts as that column. */
export const pileAt = ({ layout, position }: Table, point: Point): Pile | undefined =>
  pilesOf(position).find((pile) => contains(grow(laneArea(layout, pile), 3), point));
