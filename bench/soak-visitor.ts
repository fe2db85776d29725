import type { KosynkaGameElement } from '../src/web/element/public-element';

declare global {
  /** Plays as visitor `number` would, and answers how many moves were made. */
  var playAsVisitor: (game: KosynkaGameElement, number: number) => Promise<number>;
}

/** Runs in the page. Its events are made there too, as real ones would each wait for a frame. */
export function defineVisitor(): void {
  globalThis.playAsVisitor = async (game, number) => {
    const shadow = game.shadowRoot as ShadowRoot;
    const root = shadow.querySelector('[role=application]') as HTMLElement;
    const spoken = (): string => shadow.querySelector('[aria-live]')?.textContent ?? '';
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
    const expect = (isSo: unknown, what: string): void => {
      if (!isSo) throw new Error(`Visitor ${number}: ${what}. Last heard: "${spoken()}"`);
    };

    // The first touch ends the attract show.
    point('pointerdown', game.locate('s'));
    point('pointercancel', game.locate('s'));
    tap(game.locate('s'));
    for (const column of [1, 4, 7].map((step) => 1 + ((number + step) % 9))) {
      point('pointerdown', game.locate(`t${column}`));
      const [, kind, target] = /can go to (c|f)\w+ (\d+)/.exec(spoken()) ?? [];
      const end = game.locate(kind ? `${kind === 'c' ? 't' : 'f'}${target}` : 'f8');
      point('pointermove', end);
      point('pointerup', end);
    }
    press('d');
    fakeClock.pass(1000, 1000);
    const moves = game.view().moves.length;
    expect(moves >= 2, 'no move was made');

    const dialogs = [['F1'], ['F3'], ['l'], ['F10', 'g', 'a'], ['F10', 'h', 'a'], ['F10', 'o', 'b', 'ArrowDown']];
    press(...(dialogs[number % dialogs.length] ?? []));
    expect(shadow.querySelector('[role=dialog]'), 'no dialog opened');
    fakeClock.pass(1000, 1000);
    press('Escape');
    if (number % 5 === 0) {
      press('F2', 'Enter', 'Enter');
      if (shadow.querySelector('[role=dialog]')) press('Enter');
      expect(spoken().startsWith('Saved'), 'the game was not saved');
    }
    if (number % 7 === 0) press('F10', 'o', 'p', 'F10', 'g', 'n', 'd');
    if (number % 10 === 3) {
      const before = shadow.querySelector('[aria-live] > *');
      press('h');
      while (before?.isConnected) await new Promise((resolve) => setTimeout(resolve));
    }
    return moves;
  };
}
