import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { bin } from '../../package.json';
import { ATTRIBUTES } from '../../src/web/element/attributes';
import { launchBrowser } from '../../tools/browser.mjs';
import { clickLabels, press, viewOf, whenReady } from '../support/player';
import { serveSite } from '../support/site';

const MANUAL = await readFile('docs/kiosk.md', 'utf8');

const blocksOf = (language: string) =>
  [...MANUAL.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 'gs'))].map(([, text]) =>
    text.replace(/\\\n/g, ''),
  );

const wordsOf = (line: string) => line.match(/\S+/g).map((word) => word.replace(/^"(.*)"$/, '$1'));
const settingOf = (unit: string, name: string) => new RegExp(`^${name}=(.*)$`, 'm').exec(unit)[1];

const [, SERVE, KIOSK, SET_UP] = blocksOf('sh');
const [SERVER_UNIT, KIOSK_UNIT] = blocksOf('ini');

test('the services run the very commands that the manual gives, and the kiosk brings up the server', () => {
  const commandOf = (unit: string) => wordsOf(settingOf(unit, 'ExecStart').replace('%h', '$HOME')).slice(1);
  expect([commandOf(SERVER_UNIT), commandOf(KIOSK_UNIT)]).toEqual([wordsOf(SERVE), wordsOf(KIOSK)]);
  expect(SERVER_UNIT.split('\n')[0]).toBe(`# ${settingOf(KIOSK_UNIT, 'Wants')}`);
});

test('every browser that it starts keeps clear of the keyring, and every flag is explained', () => {
  const flags = wordsOf(KIOSK).filter((word) => word.startsWith('--'));
  expect([KIOSK, SET_UP].filter((line) => !line.includes(' --password-store=basic '))).toEqual([]);
  expect(flags.filter((flag) => !MANUAL.includes(`\`${flag.replace(/=\$.*/, '')}\``))).toEqual([]);
});

test('every parameter in its table exists', () => {
  const table = MANUAL.split('## Settings')[1].split('##')[0];
  const names = [...table.matchAll(/^\| `([\w-]+)`/gm)].map(([, name]) => name);
  expect(names).toContain('kiosk');
  expect(ATTRIBUTES).toEqual(expect.arrayContaining(names));
});

test("its commands serve the game, store the operator's settings and start a kiosk with them", async () => {
  const home = await mkdtemp(join(tmpdir(), 'kosynka-kiosk-'));
  onTestFinished(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  await writeFile(join(home, 'exhibit.json'), blocksOf('json')[0]);
  // The manual's port may be in use here.
  const spare = await serveSite();
  await spare.close();
  const here = (line: string) =>
    wordsOf(line.replace('1992', new URL(spare.origin).port)).map((word) => word.replace(/%h|\$HOME/, home));
  /** A unit finds its program through `/usr/bin/env`, which not every system that runs the tests has. */
  const argumentsOf = (line: string, program: string) => {
    const words = here(line);
    expect(words.slice(0, 2)).toEqual(['/usr/bin/env', program]);
    return words.slice(2);
  };

  const server = spawn(process.execPath, [bin.kosynka, ...argumentsOf(settingOf(SERVER_UNIT, 'ExecStart'), 'kosynka')]);
  onTestFinished(() => void server.kill());
  await once(server.stdout, 'data');
  const check = await promisify(execFile)('curl', argumentsOf(settingOf(KIOSK_UNIT, 'ExecStartPre'), 'curl'));
  expect(check.stdout).toContain(' 200 ');

  async function inBrowser(line: string, use: (page) => Promise<unknown>) {
    const browser = await launchBrowser({ args: here(line).slice(1) });
    try {
      const page = await (
        await browser.waitForTarget((target) => target.url().startsWith(spare.origin) && target.type() === 'page')
      ).page();
      await whenReady(page);
      await use(page);
    } finally {
      await browser.close();
    }
  }
  await inBrowser(SET_UP, async (page) => {
    await page.$eval('kosynka-game', (game) => game.setAttribute('lang', 'en'));
    await clickLabels(page, 'Options', 'Forty Thieves');
  });
  await inBrowser(KIOSK, async (page) => {
    const attributes = await page.$eval('kosynka-game', (game) => game.getAttributeNames());
    expect(attributes).toEqual(expect.arrayContaining(['kiosk', 'config']));
    await press(page, 'x', 'Escape');
    await clickLabels(page, 'Game', 'Take it home');
    expect((await viewOf(page)).variant).toBe('forty-thieves');
  });
});
