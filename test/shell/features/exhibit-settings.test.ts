import { expect, test } from 'vitest';
import { memoryStore } from '../../../src/saves/store/store';
import { PROMPT_MS } from '../../../src/scenes/prompt';
import { TITLE_MS } from '../../../src/scenes/title';
import { startShell } from '../../support/shell';
import { eventsNamed, menuItems, startShow, useExhibit } from './kiosk-support';

const KIOSK = { idleSeconds: 'default' } as const;

test('an attribute overrides the file, and the file the stored settings, for every visitor', () => {
  const store = memoryStore();
  const { settings } = startShell({}, { store }).app;
  for (const [name, value] of Object.entries({ palette: 'amber', volume: 'loud', fourColours: true })) {
    settings.choose(name, value);
  }
  const shell = startShell({ ...KIOSK, preset: { volume: 'off' } }, { store });
  useExhibit(shell, { options: { palette: 'ega', volume: 'medium' }, idleSeconds: 20 });
  shell.app.settings.choose('palette', 'green');
  shell.settle(30_000);
  expect(shell.layer()).toBe('Attract');
  expect(shell.app.options).toMatchObject({ volume: 'off', palette: 'ega', fourColours: true });
  shell.door.useExhibit();
  expect(shell.app.options.palette).toBe('amber');
});

test("the idle time is the attribute's, else the file's, else two minutes", () => {
  const idleOf = (setup, fields) => useExhibit(startShell(setup), fields).door.wakeIn();
  expect([
    idleOf({ idleSeconds: 5 }, { idleSeconds: 9 }),
    idleOf(KIOSK, { idleSeconds: 9 }),
    idleOf(KIOSK, {}),
  ]).toEqual([5000, 9000, 120_000]);
});

test('only the games, languages and slots of the file are on offer, from the first deal on', () => {
  const shell = useExhibit(startShell(KIOSK), {
    variants: ['forty-thieves', 'kosynka-9'],
    languages: 'ru',
    slots: false,
  });
  expect([shell.view().variant, shell.app.options.language]).toEqual(['forty-thieves', 'ru']);
  expect(menuItems(shell)).toEqual(expect.arrayContaining(['forty-thieves', 'kosynka-9']));
  expect(menuItems(shell).filter((id) => ['kosynka-10', 'language', 'save', 'load'].includes(id))).toEqual([]);
  shell.press('F2');
  expect(shell.layer()).toBe('Table');
  shell.settle(130_000);
  expect([shell.view().variant, shell.app.layers.top.lap.view.game.rules.variant]).toEqual([
    'forty-thieves',
    'kosynka-9',
  ]);
});

test('a file that comes late leaves a game in progress alone, and a slower earlier file is dropped', () => {
  const shell = startShell(KIOSK);
  const replies = [];
  shell.door.useExhibit((reply) => replies.push(reply));
  shell.press('d');
  useExhibit(shell, { variants: 'forty-thieves' });
  replies[0](Buffer.from('nonsense'));
  expect([shell.view().moves, shell.app.options.variant, eventsNamed(shell, 'error')]).toEqual([
    ['d'],
    'forty-thieves',
    [],
  ]);
});

test.each([
  ['en', 'config: The field "options.palette" cannot be "pink".'],
  ['ru', 'config: В поле «options.palette» не может быть "pink".'],
])('a mistake is named to the page in %s, and to staff, but not to a visitor', (language, start) => {
  const [kiosk, staff] = [KIOSK, {}].map((setup) =>
    useExhibit(startShell({ ...setup, preset: { language } }), { options: { palette: 'pink' } }),
  );
  expect(eventsNamed(kiosk, 'error')).toEqual([{ code: 'bad-config', message: expect.stringContaining(start) }]);
  expect([kiosk.status(), kiosk.app.options.palette]).toEqual([undefined, 'vga']);
  expect(staff.status()).toContain(start);
});

test("the show has the curator's title and pages, as plain text, and invites in each language", () => {
  const pictureOf = (fields, ms) => {
    const shell = startShow(fields);
    shell.wait(ms);
    return Buffer.from(shell.picture().pixels);
  };
  const differ = (a, b, ms) => !pictureOf(a, ms).equals(pictureOf(b, ms));
  const onPage = PROMPT_MS + TITLE_MS + 1000;
  expect(differ({ title: 'Arts & Crafts' }, { title: 'Arts & Crafts' }, PROMPT_MS + 1000)).toBe(false);
  expect(differ({ title: 'Arts &Crafts' }, { title: 'Arts Crafts' }, PROMPT_MS + 1000)).toBe(true);
  expect(differ({ pages: '# One' }, { pages: 'One' }, onPage)).toBe(true);
  const isInRussian = [0, 3000].map((ms) => differ({}, { languages: 'en' }, PROMPT_MS + 1000 + ms));
  expect(isInRussian.sort()).toEqual([false, true]);
});
