import { expect, test } from 'vitest';
import { memoryStore } from '../../../src/saves/store/store';
import { PROMPT_MS } from '../../../src/scenes/prompt';
import { TITLE_MS } from '../../../src/scenes/title';
import { OPTION_VALUES } from '../../../src/shell/kernel/options/options';
import { later } from '../../support/later';
import { startShell } from '../../support/shell';
import {
  eventsNamed,
  labels,
  menuItems,
  RESET_MS,
  startKiosk,
  startShow,
  startWelcome,
  useExhibit,
} from './kiosk-support';

const KIOSK = { idleSeconds: 'default' } as const;

test('an attribute overrides the file, and the file the stored settings, for every visitor', () => {
  const store = memoryStore(later);
  const operator = startShell({}, { store });
  for (const [name, value] of Object.entries({ palette: 'amber', volume: 'loud', fourColours: true })) {
    operator.door.change(() => operator.app.settings.choose(name, value));
  }
  const shell = startShell({ ...KIOSK, preset: { volume: 'off' } }, { store });
  useExhibit(shell, { options: { palette: 'ega', volume: 'medium' }, idleSeconds: 20 });
  shell.press('x', 'Escape');
  shell.app.settings.choose('palette', 'green');
  shell.settle(30_000);
  expect(shell.layer()).toBe('Attract');
  expect(shell.app.options).toMatchObject({ volume: 'off', palette: 'ega', fourColours: true });
  shell.door.useExhibit();
  expect(shell.app.options.palette).toBe('amber');
});

test("the idle time is the attribute's, else the file's, else two minutes", () => {
  const idleOf = (setup, fields) => {
    const shell = useExhibit(startShell(setup), fields);
    shell.press('x');
    return shell.door.wakeIn();
  };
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
  shell.press('x', 'Escape', 'F2');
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
  shell.press('x', 'Escape', 'd');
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

test('a locked option is out of sight, keeps its value for every visitor, and leaves the others alone', () => {
  const shell = startWelcome({
    options: { palette: 'ega', language: 'en' },
    locked: ['palette', 'language', 'dealKind'],
  });
  expect(labels(shell).slice(1)).toEqual(['Lesson', 'Just deal']);
  shell.press('Enter');
  expect(menuItems(shell)).not.toContain('language');
  shell.choose('Options', 'Looks');
  expect(labels(shell)).toContain('Card back');
  expect(labels(shell)).not.toContain('Colours');
  shell.app.settings.choose('palette', 'amber');
  expect(shell.app.options.palette).toBe('ega');
});

test.each([KIOSK, {}])('with every option locked there is no Options menu (%j)', (setup) => {
  const shell = useExhibit(startShell(setup), { locked: Object.keys(OPTION_VALUES) });
  const ids = menuItems(shell);
  expect(ids.filter((id) => id in OPTION_VALUES || /^(looks|chooseGame|forty-thieves)$/.test(id))).toEqual([]);
  expect(shell.app.commands.menuLabels()).not.toContain('&Options');
});

test('a muted kiosk stays so, but a muted game in a page only starts so', () => {
  const muted = { preset: { volume: 'off' } };
  const kiosk = startKiosk({ options: { volume: 'loud' } }, {}, 5, muted);
  kiosk.settle(RESET_MS);
  kiosk.press('x', 'Escape', 'd');
  expect([menuItems(kiosk).includes('volume'), kiosk.log.sounds]).toEqual([false, []]);
  expect(menuItems(startShell(muted))).toContain('volume');
});
