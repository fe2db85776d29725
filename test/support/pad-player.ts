import type { Page } from 'puppeteer';

/** Steers by what the game says. A card that has gone to another place is played again, which sends it on. */
export const playByPad = (page: Page, move: string) =>
  page.$eval(
    'kosynka-game',
    (game, text) => {
      const { press } = fakePad;
      const isAt = (place: RegExp) =>
        place.test(game.shadowRoot.querySelector('[aria-live] > :last-child')?.textContent ?? '');
      const pressUntil = (button: string, isDone: () => boolean) => {
        for (let count = 0; !isDone(); count++) {
          if (count > 40) throw new Error(`The pad cannot play ${text}`);
          press(button);
        }
      };
      const playFrom = (pile: string, count: number) => {
        const isColumn = pile.startsWith('t');
        press('left');
        pressUntil(isColumn ? 'down' : 'up', () => isAt(/^column/i) === isColumn);
        const name = pile === 'w' ? '(the )?waste' : `${isColumn ? 'column' : 'foundation'} ${pile.slice(1)}\\b`;
        pressUntil('right', () => isAt(new RegExp(`^${name}`, 'i')));
        press(...(isColumn ? ['right', 'left'] : []), ...Array(count - 1).fill('up'), 'play');
      };
      const [from, to, count = '1'] = text.split(/[-/]/);
      if (!to) return press('draw');
      const empty = game
        .view()
        .columns.flatMap(({ down, up }, index) => (down.length + up.length ? [] : `t${index + 1}`));
      const wentTo = () => game.view().moves.at(-1).split(/[-/]/)[1];
      const isThere = () =>
        wentTo() === to ||
        (to[0] === 'f' && wentTo()[0] === 'f') ||
        [to, wentTo()].every((pile) => empty.includes(pile));
      playFrom(from, Number(count));
      for (let tries = 0; !isThere() && tries < 10; tries++) playFrom(wentTo(), Number(count));
    },
    move,
  );
