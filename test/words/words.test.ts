import { describe, expect, it } from 'vitest';
import { GAME_LIST } from '../../src/games/list';
import { hasGlyph, textWidth } from '../../src/gfx/font';
import { intersect, SCREEN } from '../../src/gfx/geometry';
import { isBrowserKey, keyFrom } from '../../src/input/keys';
import { statusLineOf } from '../../src/shell/layers/status';
import { layoutDialog, TEXT_INSET } from '../../src/widgets/dialog-layout';
import { layoutMenu, titleAreas } from '../../src/widgets/menu-layout';
import { layoutStatus } from '../../src/widgets/status-line';
import { hotLetter, labelWidth } from '../../src/widgets/text';
import { en } from '../../src/words/en';
import { LANGUAGES } from '../../src/words/languages';
import { ru } from '../../src/words/ru';
import { screensFor } from '../support/screens';
import { startShell } from '../support/shell';

const WORDS = { en, ru };

const textsIn = (value): string[] =>
  typeof value === 'object' ? Object.values(value).flatMap(textsIn) : typeof value === 'string' ? [value] : [];

const expectOnScreen = (area) => expect(intersect(area, SCREEN)).toEqual(area);

function expectOwnHotLetters(labels: string[], language: string) {
  const letters = labels.map(hotLetter);
  expect([...new Set(letters)], labels.join()).toEqual(letters);
  for (const letter of letters) expect(letter).toMatch(language === 'ru' ? /^[а-я\d]$/ : /^[a-z\d]$/);
}

const gamesIn = (language) => GAME_LIST.map(({ words }) => words[language]);

function statusTexts(language) {
  const { status, commands, advice, saves, refusal, pileName, speech } = WORDS[language];
  const simple = 'game-over pack-empty pack-not-empty nothing-to-turn no-turning face-down same-pile bad-target';
  const more = 'one-card-only not-a-run stays-home between-foundations needs-ace needs-king no-foundation column-order';
  const facts = { card: 0, onto: 0, takes: [0, 0], limit: 250_000, pile: 19 };
  const faults = [...`${simple} ${more} empty-pile too-many-moves`.split(' ').map((code) => ({ code, ...facts }))];
  const runs = [0, 1, 3].map((emptyColumns) => ({ code: 'run-too-long', emptyColumns, limit: 2 ** emptyColumns }));
  const hint = advice.move(speech.run('10♥', 12), pileName(19));
  return [
    ...textsIn(status),
    ...Object.values(commands).map(({ help }) => help),
    ...[...faults, ...runs].map((fault) => refusal(fault, () => '10♥')),
    ...[...textsIn(advice.reasons), advice.onTheWay].map((reason) => `${hint}: ${reason}`),
    ...[advice.demo, advice.replay, advice.looking, advice.noHint, advice.demoTaken],
    ...gamesIn(language).flatMap(({ name, menuItem }) => [status.nextGame(name), menuItem.help]),
    ...[saves.cannotKeep, saves.autosaveUnreadable, saves.linkOpened, saves.saved(10)],
  ];
}

describe.each(LANGUAGES)('the words in %s', (language) => {
  const words = WORDS[language];

  it('have a glyph for every character', () => {
    const characters = new Set(
      [...textsIn([words, gamesIn(language)]), ...statusTexts(language)].join('').replaceAll('\n', ''),
    );
    expect([...characters].filter((character) => !hasGlyph(character))).toEqual([]);
  });

  it('give each menu and item a hot letter of its own, which is not the browser’s', () => {
    const { app } = startShell({ preset: { language } });
    expectOwnHotLetters(app.commands.menuLabels(), language);
    for (const menu of app.commands.menus())
      expectOwnHotLetters(
        menu.items.map(({ label }) => label),
        language,
      );
    const reserved = ['KeyD', 'KeyE', 'KeyF'].map((code) => keyFrom({ key: 'Dead', code, altKey: true }));
    expect(reserved.every(isBrowserKey)).toBe(true);
    for (const letter of app.commands.menuLabels().map(hotLetter)) {
      expect(reserved.flatMap(({ latin, cyrillic }) => [latin, cyrillic])).not.toContain(letter);
    }
  });

  it('fit the menu bar beside the longest deal number', () => {
    const last = titleAreas(Object.values(words.menus)).at(-1);
    for (const { name } of gamesIn(language)) {
      expect(last.x + last.width + textWidth(`${name} ${words.deal('9'.repeat(20))} `)).toBeLessThanOrEqual(
        SCREEN.width,
      );
    }
  });

  describe.each([false, true])('with controls for fingers: %s', (touch) => {
    it('fit the menus', () => {
      const menus = startShell({ preset: { language } }).app.commands.menus();
      for (const index of menus.keys()) expectOnScreen(layoutMenu(menus, index, touch).panel);
    });

    it('fit the status line', () => {
      const status = statusLineOf(startShell({ preset: { language }, touch }).app);
      const overflows = (message) => layoutStatus({ ...status, message }, touch).lines.length > (touch ? 2 : 1);
      expect(statusTexts(language).filter(overflows)).toEqual([]);
      const counters = [words.status.pack(64), words.status.pass(1, 2), words.status.unsaved].join('  ');
      expect(layoutStatus({ ...status, counters }, touch).textLeft + textWidth(counters)).toBeLessThanOrEqual(
        SCREEN.width,
      );
    });

    it('fit every dialog', () => {
      const shells = Object.values(screensFor(language, touch)).map((reach) => reach());
      const dialogs = shells.flatMap(({ app }) => app.layers.top.open?.dialog ?? []);
      expect(dialogs.length).toBeGreaterThan(30);
      for (const dialog of dialogs) {
        const { panel, parts, buttons } = layoutDialog(dialog, touch);
        expectOnScreen(panel);
        expectOwnHotLetters(
          dialog.buttons.map(({ label }) => label),
          language,
        );
        for (const { button, area } of buttons) expect(labelWidth(button.label)).toBeLessThan(area.width);
        for (const { part, area, lines, scroller } of parts) {
          const room = scroller ? scroller.rows.width - 2 * TEXT_INSET : area.width;
          const rows = part.kind === 'list' ? part.rows.map(({ text }) => text.trimEnd()) : [];
          const shown = [...lines, ...rows, ...(part.kind === 'field' ? [part.label] : [])];
          expect(
            shown.filter((line) => textWidth(line) > room),
            dialog.title,
          ).toEqual([]);
          expect(area.y + area.height).toBeLessThan(buttons[0].area.y);
        }
      }
    });
  });
});

it('counts in Russian', () => {
  const counts = [0, 1, 2, 5, 11, 21, 22, 112].map(WORDS.ru.moves);
  expect(counts.join(', ')).toBe('0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 21 ход, 22 хода, 112 ходов');
});
