import { describe, expect, it } from 'vitest';
import { hasGlyph, textWidth } from '../../src/gfx/font';
import { intersect, SCREEN } from '../../src/gfx/geometry';
import { isBrowserKey, keyFrom } from '../../src/input/keys';
import { statusLineOf } from '../../src/shell/kernel/layers/bars';
import { indentOf, layoutMenu, titleAreas } from '../../src/widgets/menu-layout';
import { itemLines } from '../../src/widgets/menu-paint';
import { layoutStatus, messageRows } from '../../src/widgets/status-line';
import { fontFor, hotLetter } from '../../src/widgets/text';
import { LANGUAGES, WORDS } from '../../src/words/languages';
import { startShell } from '../support/shell';
import { STYLES } from '../support/styles';
import { expectOwnHotLetters } from '../widgets/fit';

const textsIn = (value): string[] =>
  typeof value === 'object' ? Object.values(value).flatMap(textsIn) : typeof value === 'string' ? [value] : [];

const gamesIn = (language) => Object.values(WORDS[language].variants);

function statusTexts(language) {
  const { status, commands, advice, storage, refusal, pileName, speech, saves, review } = WORDS[language];
  const simple = 'game-over pack-empty pack-not-empty nothing-to-turn no-turning face-down same-pile bad-target';
  const more = 'one-card-only not-a-run stays-home between-foundations needs-ace needs-king no-foundation column-order';
  const facts = { card: 0, onto: 0, takes: [0, 0], limit: 250_000, pile: 19 };
  const faults = [...`${simple} ${more} empty-pile too-many-moves`.split(' ').map((code) => ({ code, ...facts }))];
  const runs = [0, 1, 3].map((emptyColumns) => ({ code: 'run-too-long', emptyColumns, limit: 2 ** emptyColumns }));
  const purposes = Object.values(WORDS[language].purposes).map((purpose) => purpose('10♥' as never));
  const hint = advice.move(speech.run('10♥', 12), pileName(19));
  return [
    ...textsIn(status),
    ...Object.values(commands).map(({ help }) => help),
    ...[...faults, ...runs].map((fault) => refusal(fault, () => '10♥')),
    ...[...textsIn(advice.reasons), ...purposes, advice.onTheWay].map((reason) => `${hint}: ${reason}`),
    ...[advice.demo, review.looking, review.assisted, advice.demoTaken],
    ...gamesIn(language).flatMap(({ name, menuItem }) => [status.nextGame(name), menuItem.help]),
    ...[...textsIn(storage), saves.linkOpened, saves.sentShown, saves.savedUnderGames, saves.saved(10)],
  ];
}

describe.each(LANGUAGES)('the words in %s', (language) => {
  const words = WORDS[language];

  it('have a glyph for every character', () => {
    const characters = new Set([...textsIn(words), ...statusTexts(language)].join('').replaceAll('\n', ''));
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

  it('name no more than twelve items in a menu', () => {
    const { app } = startShell({ preset: { language } });
    for (const { label, items } of app.commands.menus()) expect(items.length, label).toBeLessThanOrEqual(12);
  });

  it.each([false, true])('fit the wide menu bar beside a deal number (for fingers: %s)', (touch) => {
    const last = titleAreas(Object.values(words.menus), touch).at(-1);
    const number = words.deal('9'.repeat(touch ? 7 : 20));
    expect(last.x + last.width + textWidth(`${number} `, fontFor(touch))).toBeLessThanOrEqual(SCREEN.width);
  });

  describe.each(STYLES)('on the screen of $name', (style) => {
    const { screen, touchLayout } = style;

    it('fit the menus', () => {
      const menus = startShell({ preset: { language } }).app.commands.menus();
      const last = titleAreas(Object.values(words.menus), touchLayout).at(-1);
      expect(last.x + last.width).toBeLessThanOrEqual(screen.width);
      for (const [index, { items }] of menus.entries()) {
        const { panel, rows, font } = layoutMenu(menus, index, style);
        expect(intersect(panel, screen)).toEqual(panel);
        const isTooHigh = (item, at) =>
          itemLines(item, rows[at].width - indentOf(items, font), font).length * font.height > rows[at].height;
        expect(items.filter(isTooHigh)).toEqual([]);
      }
    });

    it('fit the status line', () => {
      const { app } = startShell({ preset: { language }, touch: touchLayout });
      const linesOf = (message) => layoutStatus({ ...statusLineOf(app), message }, style).lines.length;
      const most = messageRows(screen) - (touchLayout ? 0 : 1);
      expect(statusTexts(language).filter((message) => linesOf(message) > most)).toEqual([]);
    });
  });
});

it('counts in Russian', () => {
  const counts = [0, 1, 2, 5, 11, 21, 22, 112].map(WORDS.ru.moves);
  expect(counts.join(', ')).toBe('0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 21 ход, 22 хода, 112 ходов');
});
