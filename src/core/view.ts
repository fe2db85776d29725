import { cardCode } from './cards';
import { type Game, statusOf } from './game';
import { cardsIn, columnsOf, FOUNDATIONS, faceDownIn, PACK, type Pile, WASTE } from './position';
import type { View } from './public-types';

export function viewOf(game: Game): View {
  const { position } = game;
  const codes = (pile: Pile): string[] => cardsIn(position, pile).map(cardCode);
  const moves = new Array<string>(game.movesMade);
  for (let link = game.past, index = game.movesMade; link; link = link.rest) moves[--index] = link.step.text;
  return {
    variant: game.rules.variant,
    deal: game.deal,
    columns: columnsOf(position).map((pile) => {
      const up = codes(pile);
      return { down: up.splice(0, faceDownIn(position, pile)), up };
    }),
    stock: codes(PACK).reverse(),
    waste: codes(WASTE),
    foundations: FOUNDATIONS.map(codes),
    pass: position.pass,
    moves,
    status: statusOf(game),
  };
}
