// The exhibit builder, opened from a disk with no network, as a curator uses it.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { PALETTES } from '../../src/gfx/palettes';
import { launchBrowser } from '../../tools/browser.mjs';
import { installClock, passTime } from '../support/clock';
import { scratchFolder } from '../support/command';
import { pngOf } from '../support/photographs';
import { clickLabels, openGame, press, viewOf, waitForNode } from '../support/player';

const POLISH = 'Łódź: zażółć gęślą jaźń';
const MARKUP = '</script><script>window.hacked = 1</script><!-- $& <b>';

const until = (value) => expect.poll(value, { timeout: 60_000 });

const pictureIn = (address: string) => PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));

async function startCurator(name = 'chrome') {
  const folder = scratchFolder();
  const browser = await launchBrowser({
    browser: name,
    timeout: 80_000,
    defaultViewport: { width: 1366, height: 650 },
    ...(name === 'chrome'
      ? { downloadBehavior: { policy: 'allow', downloadPath: folder } }
      : {
          args: ['--offline'],
          extraPrefsFirefox: {
            'browser.download.folderList': 2,
            'browser.download.dir': folder,
            // The panel would take the focus.
            'browser.download.alwaysOpenPanel': false,
          },
        }),
  });
  onTestFinished(() => browser.close());
  const problems = [];
  const cutOff = async (page) => {
    if (name === 'chrome') await page.setOfflineMode(true);
    page.on('request', (request) => /^http/.test(request.url()) && problems.push(request.url()));
    page.on('pageerror', (error) => problems.push(String(error)));
  };
  const page = await browser.newPage();
  await cutOff(page);
  await page.goto(`${pathToFileURL('dist/builder.html')}?lang=en`);
  const byId = (id: string) => `[id="${id}"]`;
  return {
    page,
    problems,
    openKiosk: (file: string) =>
      openGame(browser, `${pathToFileURL(join(folder, file))}?lang=en`, (kiosk) =>
        Promise.all([cutOff(kiosk), installClock(kiosk)]),
      ),
    click: (id: string) => page.click(byId(id)),
    typedIn: (id: string) => page.$eval(byId(id), (control) => control.value),
    textOf: (selector: string) => page.$eval(selector, (element) => element.textContent),
    async type(id: string, text: string) {
      await (await page.waitForSelector(byId(id))).focus();
      await page.keyboard.type(text);
    },
    async choose(input: string, files: Record<string, Buffer | string>) {
      for (const [file, contents] of Object.entries(files)) writeFileSync(join(folder, file), contents);
      await (await page.$(byId(input))).uploadFile(...Object.keys(files).map((file) => join(folder, file)));
    },
    async save(button: string, file: string) {
      const path = join(folder, file);
      rmSync(path, { force: true });
      await page.focus(byId(button));
      await press(page, 'Enter');
      await until(() => existsSync(path) && statSync(path).size > 0 && !existsSync(`${path}.part`)).toBe(true);
      return readFileSync(path, 'utf8');
    },
    /** What the live kiosk tells a screen reader of the scene. */
    shown: () =>
      page.$eval(
        'iframe',
        (frame) =>
          frame.contentDocument.querySelector('kosynka-game')?.shadowRoot?.querySelector('.aria-tree')?.innerHTML,
      ),
  };
}

async function screenOf(kiosk) {
  const bytes = await kiosk.$eval('kosynka-game', async (game) => [
    ...new Uint8Array(await (await game.screenshot()).arrayBuffer()),
  ]);
  return PNG.sync.read(Buffer.from(bytes)).data;
}

test.each(['chrome', 'firefox'])(
  'in %s an exhibit is built, saved, played, counted and opened again',
  async (name) => {
    const curator = await startCurator(name);
    const { page, click, type, choose, save } = curator;
    await type('title.en', POLISH);
    await click('pages:add');
    await type('pages[1].en', MARKUP);
    await type('pages[1].ru', 'Страница');
    await choose('photographs', { 'Zachód słońca.png': pngOf(1200, 900) });
    await type('pictures[1].caption.en', `„${POLISH}”, 5 €`);
    await until(curator.shown).toContain('”, 5 €');
    for (const id of ['scenes:0', 'scenes:1', 'scenes:3:up', 'variants.kosynka-9', 'locked.volume']) await click(id);
    await page.select('[id="options.volume"]', 'off');
    await type('idleSeconds', '20');
    await type('staffPin', '0619');
    const json = await save('save-file', 'exhibit.json');
    const file = JSON.parse(json);
    expect(file).toEqual({
      format: 'kosynka-exhibit',
      version: 1,
      title: { en: POLISH },
      pages: [{ en: MARKUP, ru: 'Страница' }],
      pictures: [{ image: expect.any(String), caption: { en: `„${POLISH}”, 5 €` } }],
      scenes: ['pictures', 'pages', 'history', 'game'],
      variants: ['kosynka-10', 'forty-thieves'],
      options: { volume: 'off' },
      locked: ['volume'],
      idleSeconds: 20,
      staffPin: '0619',
    });
    const picture = pictureIn(file.pictures[0].image);
    const row = picture.data.subarray(4 * 448 * 100, 4 * 448 * 101);
    const colours = new Set(Array.from({ length: 448 }, (_, x) => [...row.subarray(4 * x, 4 * x + 3)].join()));
    // The row has one colour in the photograph.
    expect([picture.width, picture.height, colours.size > 1]).toEqual([448, 336, true]);
    expect(PALETTES.vga.map(String)).toEqual(expect.arrayContaining([...colours]));
    const html = await save('save-page', 'exhibit.html');

    const kiosk = await curator.openKiosk('exhibit.html');
    await until(async () => (await screenOf(kiosk)).includes(row)).toBe(true);
    await press(kiosk, 'x');
    await passTime(kiosk, 1000);
    await press(kiosk, 'j', 'd');
    expect((await viewOf(kiosk)).moves).toEqual(['d']);
    await passTime(kiosk, 31_000, 4000);
    await waitForNode(kiosk, '[aria-label^="Touch the screen"]');
    await kiosk.reload();
    await waitForNode(kiosk, '[aria-label^="Touch the screen"]');
    await kiosk.mouse.move(3, 3);
    await kiosk.mouse.down();
    await passTime(kiosk, 3100, 500);
    await kiosk.mouse.up();
    await clickLabels(kiosk, ...'0619', 'OK');
    await waitForNode(kiosk, '[role=dialog]', 'Visits: Today 1, 30 days 1, In all 1.');
    expect(await kiosk.evaluate(() => window.hacked)).toBeUndefined();
    await kiosk.close();

    await page.bringToFront();
    await page.reload();
    expect(await save('save-file', 'exhibit.json')).toBe(json);
    for (const [saved, contents] of Object.entries({ 'again.html': html, 'again.json': json })) {
      await click('clear');
      expect(await curator.typedIn('title.en')).toBe('');
      await choose('file', { [saved]: contents });
      await until(() => curator.typedIn('title.en')).toBe(POLISH);
      expect((await save('save-page', 'exhibit.html')) === html).toBe(true);
    }
    expect(curator.problems).toEqual([]);
  },
  180_000,
);

test('it names each mistake at its field, refuses bad pictures and files, and keeps the draft', async () => {
  const { page, click, type, choose, textOf, typedIn, problems } = await startCurator();
  const faultAt = (field: string) => until(() => textOf(`[id="${field}:faults"]`));
  await type('title.ru', 'Ж'.repeat(49));
  await faultAt('title.ru').toBe('The field "Title" has 49 characters. The limit is 48.');
  await type('staffPin', '12');
  await faultAt('staffPin').toContain('Use 4 to 8 digits');
  await page.select('[id="options.variant"]', 'forty-thieves');
  await click('variants.forty-thieves');
  await faultAt('options.variant').toContain('"First game" cannot be Forty Thieves');
  await click('save-page');
  expect([await textOf('[role=status]'), await page.evaluate(() => document.activeElement.id)]).toEqual([
    expect.stringContaining('Nothing was saved'),
    'title.ru',
  ]);

  const photograph = pngOf(60, 40);
  const jpeg = await page.screenshot({ type: 'jpeg' });
  const huge = PNG.sync.write(Object.assign(new PNG(), { width: 9000, height: 8000, data: Buffer.alloc(72e6) }), {
    colorType: 0,
    inputColorType: 0,
    inputHasAlpha: false,
    filterType: 0,
  });
  await choose('photographs', {
    'heavy.jpg': Buffer.alloc(31 * 2 ** 20),
    'huge.png': huge,
    'cut.png': photograph.subarray(0, photograph.length / 2),
    'cut.jpg': jpeg.subarray(0, jpeg.length / 2),
    'label.png': 'A text',
    ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => [`${number}.png`, photograph])),
  });
  await faultAt('pictures').toContain('9.png');
  expect((await textOf('[id="pictures:faults"]')).split('\n')).toEqual([
    expect.stringMatching(/^heavy.jpg .* larger than 30 MB/),
    expect.stringMatching(/^huge.png .* 9000×8000 pixels/),
    ...['cut.png', 'cut.jpg', 'label.png'].map((file) =>
      expect.stringMatching(`^${file} .* damaged, or not a picture`),
    ),
    '9.png was not added. The show holds 8 pictures.',
  ]);
  for (const [file, contents, reason] of [
    ['other.html', '<!doctype html><img src="http://127.0.0.1/">', 'no exhibit in it'],
    ['cut.json', '{ "format": "kosynka-exhibit", "title": "', 'cut short'],
  ]) {
    await choose('file', { [file]: contents });
    await until(() => textOf('[role=status]')).toMatch(new RegExp(`^${file} was not opened.*${reason}`));
  }

  await choose('file', { 'old.json': readFileSync('test/fixtures/exhibit.json') });
  await until(() => typedIn('idleSeconds')).toBe('90');
  await click('undo');
  await page.reload();
  expect([await typedIn('title.ru'), await typedIn('staffPin'), (await page.$$('form img')).length]).toEqual([
    'Ж'.repeat(49),
    '12',
    8,
  ]);
  expect(problems).toEqual([]);
});

test("its code, its words and its libraries are in none of the game's own scripts", () => {
  const scripts = readdirSync('dist/web').filter((name) => name.endsWith('.js'));
  const pages = [...scripts.map((name) => `web/${name}`), 'kosynka.html', 'builder.html'];
  for (const mark of ['kosynka-builder-draft', 'Add photographs', 'image-q']) {
    expect(pages.filter((name) => readFileSync(`dist/${name}`, 'utf8').includes(mark))).toEqual(['builder.html']);
  }
});

test('it works by keyboard alone, with no trap in the live kiosk, and passes axe', async () => {
  const { page, choose, shown, typedIn } = await startCurator();
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.localName);
  async function tabTo(id: string) {
    for (let count = 0; (await focused()) !== id; count++) {
      expect(count).toBeLessThan(120);
      await press(page, 'Tab');
    }
  }
  for (const text of ['One', 'Two']) {
    await tabTo('pages:add');
    await press(page, 'Enter', ...text);
  }
  await tabTo('pages:1:up');
  await press(page, 'Enter');
  expect([await typedIn('pages[1].en'), await focused()]).toEqual(['Two', 'pages:0:up']);
  await until(shown).toContain('Two');
  await tabTo('pages:0:remove');
  await press(page, 'Enter');
  expect([await typedIn('pages[1].en'), await focused()]).toEqual(['One', 'pages:add']);
  await tabTo('undo');
  await press(page, 'Enter');
  expect(await typedIn('pages[1].en')).toBe('Two');
  await tabTo('iframe');
  await tabTo('whole-show');

  await choose('photographs', { 'old.png': pngOf(256, 40, (x) => [x, x, x]) });
  const address = await (await page.waitForSelector('form img')).evaluate(({ src }) => src);
  // A black-and-white photograph keeps to the four greys.
  expect(new Set(new Uint32Array(Uint8Array.from(pictureIn(address).data).buffer)).size).toBe(4);
  await page.type('#staffPin', '1');
  await page.waitForSelector('[aria-invalid=true]');
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});
