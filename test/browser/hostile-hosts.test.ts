import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DEBIAN_LIBRARIES, DEBIAN_LIBRARIES_MISSING, OTHER_LIBRARIES } from '../support/old-libraries';
import { describeUnless } from '../support/optional';
import { press } from '../support/player';
import { serveSite } from '../support/site';
import { HINT } from '../support/watch';
import { launchEngine, WEBKIT_MISSING } from '../support/webkit';

const PATIENTLY = { timeout: 60_000, interval: 100 };
const SCRIPT = '<script src="kosynka.js"></script>';
const LIBRARY = '<script src="library.js"></script>';
const game = (attributes = '') => `<kosynka-game deal="1" muted storage="STORAGE" ${attributes}></kosynka-game>`;
const inParent = (style: string, attributes = '') => `<div style="${style}">${game(attributes)}</div>`;
const turned = (transform: string) => inParent(`width: 400px; margin: 120px auto; ${transform}`);

/** The body of each page, and the size that the game must have there. */
const LAYOUTS: Record<string, [string, number, number]> = {
  'a block': [inParent('width: 600px'), 600, 450],
  'a flex row': [inParent('display: flex'), 640, 480],
  'a narrow flex row': [inParent('display: flex; width: 400px'), 400, 300],
  'a centring flex column': [inParent('display: flex; flex-direction: column; align-items: center'), 640, 480],
  'a grid': [inParent('display: grid; width: 600px'), 600, 450],
  'a centring grid': [inParent('display: grid; place-items: center'), 640, 480],
  'a float': [inParent('float: left'), 640, 480],
  'an absolute parent': [inParent('position: absolute'), 640, 480],
  'an inline block': [inParent('display: inline-block'), 640, 480],
  'a table cell': [`<center><table><tr><td>${game()}</table></center>`, 640, 480],
  'a narrow table': [`<table width="400" cellspacing="0" cellpadding="0"><tr><td>${game()}</table>`, 400, 300],
  'a limit to its height': [inParent('width: 600px', 'style="max-height: 300px"'), 400, 300],
  'a full width with a limit to its height': [
    inParent('width: 600px', 'style="display: block; width: 100%; max-height: 300px"'),
    600,
    300,
  ],
  'a limit to its height in a float': [inParent('float: left', 'style="max-height: 300px"'), 400, 300],
  'a height in CSS': [inParent('width: 600px', 'style="width: 100%; height: 500px"'), 600, 500],
  'a harsh reset': [
    `<style>* { all: unset; box-sizing: border-box; line-height: 0; font-size: 0 } html, body, div { display: block }
       canvas, div div, i { display: none !important }</style>${inParent('width: 600px')}`,
    600,
    450,
  ],
  'a reset of sizes': [
    `<style>* { margin: 0; padding: 0; max-width: 100%; float: left; position: relative; overflow: hidden }</style>${game()}`,
    640,
    480,
  ],
  'vertical writing': [inParent('writing-mode: vertical-rl; direction: rtl', 'style="width: 400px"'), 400, 300],
  'a quarter turn': [turned('transform: rotate(90deg)'), 400, 300],
  'a half turn': [turned('rotate: 180deg'), 400, 300],
  'a skew and a slant': [turned('transform: rotate(-25deg) skewX(15deg) scale(1.1, 0.8)'), 400, 300],
  'a reflection': [turned('transform: scaleX(-1)'), 400, 300],
  'a zoom': [inParent('width: 400px; zoom: 1.5'), 400, 300],
};

let site;
let visits = 0;
beforeAll(async () => {
  site = await serveSite();
});
afterAll(() => site?.close());

// Only strings and numbers leave the page, as the drivers pack all else with the page's built-ins.
const inGame = (page, code: string) =>
  page.evaluate(`(async (game) => { await game.ready; return ${code} })(document.querySelector('kosynka-game'))`);

const movesOf = (page) => inGame(page, 'game.view().moves.join(" ")');

async function moveMouseTo(page, pile: string) {
  const middle = `((box) => [box.x + box.width / 2, box.y + box.height / 2].join())(game.locate('${pile}'))`;
  await page.mouse.move(...(await inGame(page, middle)).split(',').map(Number));
}

async function visit(page, html: string) {
  const name = `host-${++visits}.html`;
  site.pages[name] = html.replace('STORAGE', name);
  await page.goto(site.url + name);
}

async function expectDragKeyAndReload(page) {
  await moveMouseTo(page, 't9');
  await page.mouse.down();
  await moveMouseTo(page, 't4');
  await page.mouse.up();
  await press(page, 'd');
  await expect.poll(() => movesOf(page), { timeout: 20_000 }).toBe('t9-t4 d');
  await page.reload();
  expect(await movesOf(page)).toBe('t9-t4 d');
}

/** As another tab would, but unannounced, so that only the check of a commit can notice. */
const takeFirstSlot = (page) =>
  inGame(
    page,
    `new Promise((done) => {
      indexedDB.open('kosynka:' + game.getAttribute('storage')).onsuccess = ({ target }) => {
        const transaction = target.result.transaction('records', 'readwrite');
        transaction.objectStore('records').put('Taken', 'slot:1');
        transaction.oncomplete = () => done(String(target.result.close()));
      };
    })`,
  );

function usePage(engine) {
  const opened = { page: undefined };
  let browser;
  beforeAll(async () => {
    browser = await launchEngine(engine);
    opened.page = await browser.newPage();
  });
  afterAll(() => browser?.close());
  return opened;
}

function testLayouts(opened, doctype: string, names = Object.keys(LAYOUTS)) {
  test.each(names)(`in %s${doctype ? '' : ', in quirks mode'}`, async (name) => {
    const [body, width, height] = LAYOUTS[name];
    await visit(opened.page, `${doctype}${SCRIPT}${body}`);
    const size = "((root) => root.offsetWidth + 'x' + root.offsetHeight)(game.shadowRoot.querySelector('.root'))";
    expect(await inGame(opened.page, size)).toBe(`${width}x${height}`);
    await expectDragKeyAndReload(opened.page);
  });
}

/** Notes the built-ins as the page has them, and whatever goes wrong. `changes()` names those that differ since. */
function watchPage() {
  const owners = [Object, Array, String, Function, Number, Date, HTMLElement];
  const list = () => {
    const found = [];
    for (const each of owners) {
      for (const owner of [each, each.prototype]) {
        for (const key of Reflect.ownKeys(owner)) found.push([key, Reflect.getOwnPropertyDescriptor(owner, key).value]);
      }
    }
    return found.concat([['JSON', JSON.stringify]], [['Map', Map]]);
  };
  const before = list();
  const faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(reason));
  addEventListener('kosynka-error', ({ detail }) => faults.push(detail.message));
  window.faults = () => {
    let index = 0;
    for (const [key, value] of list()) if (!Object.is(value, before[index++]?.[1])) faults.push(String(key));
    return faults.join();
  };
}

/** `sounds` counts those that have started. `isTube()` says whether the picture has more than the flat sixteen colours. */
function watchOutput() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.buffer?.length > 1) sounds++;
    return start.apply(this, args);
  };
  window.isTube = (game) => {
    const { data } = game.shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 640, 120);
    const colours = {};
    for (const colour of new Uint32Array(data.buffer)) colours[colour] = true;
    return Reflect.ownKeys(colours).length > 16;
  };
}

async function expectSoundAndTube(page) {
  await inGame(page, "game.removeAttribute('muted')");
  // A sound that cannot start in time is dropped, so it may take more than one move.
  await expect.poll(() => press(page, 'd', 'Alt+u').then(() => page.evaluate('sounds')), PATIENTLY).toBeGreaterThan(0);
  await inGame(page, "game.setAttribute('monitor', 'crt')");
  await expect.poll(() => inGame(page, 'isTube(game)'), PATIENTLY).toBe(true);
}

function testLibraries(opened, libraries: Record<string, string>, { hasSoundAndTube = true } = {}) {
  const WATCH = `<script>(${watchPage})(); (${watchOutput})()</script>`;
  const orders = { before: `${LIBRARY}${WATCH}${SCRIPT}${game()}`, after: `${SCRIPT}${game()}${LIBRARY}${WATCH}` };
  const cases = Object.keys(libraries).flatMap((name) => Object.keys(orders).map((order) => [name, order]));
  test.each(cases)('with %s %s its script', async (name, order) => {
    const { page } = opened;
    site.pages['library.js'] = libraries[name];
    await visit(page, `<body style="width: 640px">${orders[order]}`);
    await expectDragKeyAndReload(page);
    // A hint, a saved slot and a save file go through the solver, the dialogs and the formats.
    await inGame(page, 'game.focus()');
    await press(page, 'h');
    await expect.poll(() => inGame(page, 'game.shadowRoot.textContent'), { timeout: 60_000 }).toMatch(HINT);
    await takeFirstSlot(page);
    await press(page, 'Alt+g', 's', 'Enter', 'Enter');
    await expect
      .poll(() => inGame(page, 'game.shadowRoot.textContent'), { timeout: 20_000 })
      .toContain('Saved in slot 2');
    const file = await inGame(page, 'game.save()');
    expect(JSON.parse(file)).toMatchObject({ deal: '1', moves: ['t9-t4', 'd'] });
    await inGame(page, `game.newGame('forty-thieves', '2').ok && game.load(${JSON.stringify(file)}).ok`);
    expect(await movesOf(page)).toBe('t9-t4 d');
    if (hasSoundAndTube) await expectSoundAndTube(page);
    expect(await page.evaluate('faults()')).toBe('');
  });
}

describe('in Chromium it plays and resumes', () => {
  const opened = usePage('chrome');
  testLayouts(opened, '<!doctype html>');
  testLayouts(opened, '', ['a block', 'a table cell', 'a float']);
  testLibraries(opened, OTHER_LIBRARIES);
  describeUnless(DEBIAN_LIBRARIES_MISSING, 'among old libraries', () => testLibraries(opened, DEBIAN_LIBRARIES));
});

describeUnless(WEBKIT_MISSING, 'in WebKit it plays and resumes', () => {
  const opened = usePage('webkit');
  testLayouts(opened, '<!doctype html>');
  testLayouts(opened, '', ['a table cell']);
  describeUnless(DEBIAN_LIBRARIES_MISSING, 'among old libraries', () =>
    // Here WebKit has neither an audio device nor WebGL.
    testLibraries(opened, { 'Prototype.js': DEBIAN_LIBRARIES['Prototype.js'] }, { hasSoundAndTube: false }),
  );
});
