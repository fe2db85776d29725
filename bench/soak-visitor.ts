import type { KosynkaGameElement } from '../src/web/element/public-element';

declare global {
  /** Plays as visitor `number` would, and returns how many moves were made. */
  var playAsVisitor: (game: KosynkaGameElement, number: number) => Promise<number>;
}

/** Runs in the page. Its events are made there too, as real ones would each wait for a frame. */
export function defineVisitor(): void {
  globalThis.playAsVisitor = async (game, number) => {
    const shadow = game.shadowRoot as ShadowRoot;
    const root = shadow.querySelector('[role=application]') as HTMLElement;
    const spoken = (): string => shadow.querySelector('[aria-live] > :last-child')?.textContent ?? '';
    const expect = (isSo: unknown, what: string): void => {
      if (!isSo) throw new Error(`Visitor ${number}: ${what}. Last heard: "${spoken()}"`);
    };
    /** For what takes real time, such as the database, the solver or a part. */
    const until = async (isSo: () => unknown, what: string): Promise<void> => {
      for (let turn = 0; !isSo(); turn++) {
        expect(turn < 10_000, what);
        await new Promise((resolve) => setTimeout(resolve));
      }
    };
    const look = (): void => fakeClock.pass(1000, 1000);
    const press = (...keys: string[]): void => {
      for (const key of keys) {
        (shadow.activeElement ?? root).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      }
    };
    const point = (type: string, { x, y, width, height }: DOMRect): void => {
      const place = { clientX: x + width / 2, clientY: y + height / 2 };
      const pointerType = number % 2 ? 'touch' : 'mouse';
      root.dispatchEvent(new PointerEvent(type, { ...place, pointerType, isPrimary: true }));
    };
    const tap = (area: DOMRect): void => {
      point('pointerdown', area);
      point('pointerup', area);
    };
    const choose = async (...labels: string[]): Promise<void> => {
      for (const label of labels) {
        const selector = `:is([role^=menuitem], [role=button])[aria-label^="${label}"]`;
        await until(() => shadow.querySelector(selector), `there is no "${label}"`);
        shadow.querySelector<HTMLElement>(selector)?.click();
        look();
      }
    };
    const isKiosk = game.hasAttribute('kiosk');

    if (isKiosk) {
      tap(game.locate('s'));
      look();
      if (number % 3 === 0) await choose('Русский', 'English');
      if (number % 4 === 0) {
        await choose('Lesson');
        press('h', 'Escape');
      }
      await choose(['Just deal', 'Short game', 'Easy game'][number % 3] as string);
    }
    const given = game.view().moves.length;
    tap(game.locate('s'));
    for (const column of [1, 4, 7].map((step) => 1 + ((number + step) % 9))) {
      point('pointerdown', game.locate(`t${column}`));
      point('pointermove', game.locate('f8'));
      point('pointerup', game.locate('f8'));
      tap(game.locate(`t${column}`));
    }
    press('d');
    if (isKiosk && number % 5 === 1) {
      fakePad.connect(true);
      fakePad.press('down', 'right', 'play', 'draw', 'menu', 'down', 'undo');
      fakePad.connect(false);
    }
    look();
    const moves = game.view().moves.length - given;
    // A dead end or a win has a dialog of its own.
    press('Escape', 'Escape');
    look();

    const dialogs = [
      ['Help', 'Keys'],
      ['Game', 'Load game'],
      ['Game', 'Games'],
      ['Help', 'About'],
      ['Options', 'Looks'],
      isKiosk ? ['Game', 'Take it home'] : ['Game', 'Statistics'],
      ['Help', 'Rules'],
    ];
    await choose(...(dialogs[number % dialogs.length] ?? []));
    await until(() => shadow.querySelector('[role=dialog]'), 'no dialog opened');
    press('Escape');
    if (number % 5 === 0) {
      await choose('Game', 'Save game', 'Save', 'Save');
      await until(() => spoken().startsWith('Saved'), 'the game was not saved');
    }
    if (number % 7 === 0) await choose('Options', 'Forty Thieves', 'Game', 'New Game');
    if (number % 10 === 3) {
      const before = shadow.querySelector('[aria-live] > :last-child');
      press('h');
      await until(() => !before?.isConnected, 'no hint came');
    }
    if (isKiosk && number % 9 === 2) {
      fakeClock.pass(122_000, 6000);
      await choose('Take it home');
    }
    return moves;
  };
}
