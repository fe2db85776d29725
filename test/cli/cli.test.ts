import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, startServer } from '../support/command';

const COMMAND = resolve('dist/cli.js');
const RECEIPT = '.kosynka-export.json';
const SINGLES = ['kosynka.html', 'builder.html', 'FILE_ID.DIZ'];
const SITE = [...SINGLES, ...readdirSync('dist/web').filter((name) => !name.endsWith('.tmp'))];
const pathOf = (name: string) => (SINGLES.includes(name) ? name : join('web', name));

const run = (...args: string[]) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

/** A package of its own, whose site the test may change. */
function copyOfPackage() {
  const folder = scratchFolder();
  cpSync(COMMAND, join(folder, 'cli.mjs'));
  for (const name of SITE) cpSync(join('dist', pathOf(name)), join(folder, pathOf(name)));
  return { folder, command: join(folder, 'cli.mjs') };
}

describe('arguments', () => {
  test('both commands have help', () => {
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port N[\s\S]*export DIR/) });
    expect(run('export', '-h')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: kosynka export/) });
    expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  });

  test.each([
    [['--port', 'http'], 'not "http"'],
    [['--port=65536'], 'not "65536"'],
    [['--port', '-1'], 'not "-1"'],
    [['--port'], '--port needs a value'],
    [['--host='], '--host needs a value'],
    [['--host', '--port', '0'], '--host needs a value'],
    [['--prot', '1'], 'no option --prot'],
    [['serve'], 'no command "serve"'],
    [['export'], 'takes one folder'],
    [['export', 'one', 'two'], 'takes one folder'],
    [['export', 'one', '--port', '1'], 'takes no --port'],
    [['export', 'one', '--url', 'example.org/game'], 'not "example.org/game"'],
    [['export', 'one', '--url', 'https://a"b.org/'], 'not "https://a"b.org/"'],
    [['--url', 'https://example.org/'], 'Only export takes --url'],
  ])('%j is refused in plain words', (args, words) => {
    const { status, stdout, stderr } = run(...args);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^kosynka: .*\nSee .*\n$/)]);
    expect(stderr).toContain(words);
  });
});

describe('the server', () => {
  test('gives each file of the site as it is, with its type, on loopback', async () => {
    const { folder, command } = copyOfPackage();
    const url = await startServer(command, ['--port', '0']);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    for (const name of SITE) {
      const response = await fetch(`${url}${name}?v=1`);
      expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(join(folder, pathOf(name))))).toBe(true);
      expect(response.headers.get('content-type')).toMatch(/^(text|image|application)\//);
    }
    const page = await fetch(`${url}?deal=1`, { method: 'HEAD' });
    expect(page.headers.get('content-type')).toMatch(/^text\/html/);
    expect((await fetch(url, { headers: { 'if-none-match': page.headers.get('etag') } })).status).toBe(304);
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  });

  test('gives nothing else, however the path is spelt', async () => {
    const { folder, command } = copyOfPackage();
    for (const place of ['', 'web']) writeFileSync(join(folder, place, 'private.txt'), 'private');
    const url = await startServer(command, ['--port', '0']);
    const ways = ['/', '/../', '/%2e%2e/', '/..%2f', '/..\\', '//', `/${folder}/`, '/index.html/../../', '/%00', '/%'];
    for (const way of ways) {
      const [response] = await once(request(url, { path: `${way}private.txt` }).end(), 'response');
      expect([way, response.resume().statusCode]).toEqual([way, 404]);
    }
  });

  test('says so when the port that it was given is busy, but moves on from the default one', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address();
    expect(run('--port', String(port))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${port} is in use`),
    });
    const first = await startServer(COMMAND, []);
    const second = await startServer(COMMAND, []);
    expect([second === first, (await fetch(second)).status]).toEqual([false, 200]);
  });
});

describe('export', () => {
  const contentsOf = (folder: string) =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

  test.each(['https://example.org/a&b', 'https://example.org/a&b/', 'https://example.org/a&b/index.html'])(
    'names the preview picture in full for a site at %s',
    (url) => {
      const target = scratchFolder();
      expect(run('export', target, '--url', url).status).toBe(0);
      expect(contentsOf(target)['index.html']).toContain(
        '"og:image" content="https://example.org/a&amp;b/preview.png"',
      );
    },
  );

  test("gives an archive a FILE_ID.DIZ, and the catalogue's facts in the page and in the one file", () => {
    const target = scratchFolder();
    run('export', target);
    const files = contentsOf(target);
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(files['FILE_ID.DIZ']).toMatch(/^([ -~]{1,45}\r\n){1,10}$/);
    expect(files['FILE_ID.DIZ']).toContain(version);
    for (const page of ['index.html', 'kosynka.html']) {
      expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(files[page])[1])).toMatchObject({
        '@type': 'VideoGame',
        version,
        license: expect.stringContaining('MIT'),
        inLanguage: ['en', 'ru'],
        isBasedOn: { name: 'KOSYNKA', datePublished: '1992' },
      });
    }
  });

  test('writes the site, and upgrades it beside the files of its keeper', () => {
    const { folder, command } = copyOfPackage();
    const target = join(scratchFolder(), 'new folder', 'game');
    const exportSite = () => spawnSync(process.execPath, [command, 'export', target]).status;
    expect(exportSite()).toBe(0);
    expect(readdirSync(target).sort()).toEqual([RECEIPT, ...SITE].sort());

    const receipt = JSON.parse(readFileSync(join(target, RECEIPT), 'utf8'));
    const digest = createHash('sha256').update('old').digest('hex');
    for (const name of ['dropped.js', 'edited.js', '../outside.js']) receipt.files[name] = digest;
    const written = {
      [RECEIPT]: JSON.stringify(receipt),
      'dropped.js': 'old',
      'edited.js': 'mine',
      '../outside.js': 'old',
      'notes.txt': 'mine',
    };
    for (const [name, text] of Object.entries(written)) writeFileSync(join(target, name), text);
    writeFileSync(join(folder, 'web/kosynka.js'), 'next');
    expect(exportSite()).toBe(0);
    expect(contentsOf(target)).toMatchObject({ 'kosynka.js': 'next', 'edited.js': 'mine', 'notes.txt': 'mine' });
    expect(['dropped.js', '../outside.js'].map((name) => existsSync(join(target, name)))).toEqual([false, true]);
  });

  test('keeps the parts of the build that it replaces, for the pages that are still open, and no older ones', () => {
    const target = scratchFolder();
    const page = '<script src="first.js?v=last"></script>';
    const written = { 'index.html': page, 'part-help.last.js': 'last', 'part-help.older.js': 'older' };
    const digests = Object.entries(written).map(([name, text]) => {
      writeFileSync(join(target, name), text);
      return [name, createHash('sha256').update(text).digest('hex')];
    });
    const receipt = { format: 'kosynka-export', files: Object.fromEntries(digests) };
    writeFileSync(join(target, RECEIPT), JSON.stringify(receipt));
    run('export', target);
    expect(readdirSync(target).sort()).toEqual([RECEIPT, 'part-help.last.js', ...SITE].sort());
    run('export', target);
    expect(readdirSync(target).sort()).toEqual([RECEIPT, ...SITE].sort());
  });

  test.each([
    ['a file of that name', 'index.html', false],
    ['a file changed since the last export', 'index.html', true],
    ['a list that it did not write', RECEIPT, false],
  ])('writes nothing if it finds %s', (_, name, exported) => {
    const target = scratchFolder();
    if (exported) run('export', target);
    writeFileSync(join(target, name), 'mine');
    const before = JSON.stringify(contentsOf(target));
    expect(run('export', target)).toMatchObject({ status: 1, stderr: expect.stringContaining(`: ${name}.`) });
    expect(JSON.stringify(contentsOf(target)) === before).toBe(true);
  });

  test('follows no link, replaces no folder, and needs a folder to write to', () => {
    const [target, elsewhere] = [scratchFolder(), join(scratchFolder(), 'linked.js')];
    symlinkSync(elsewhere, join(target, 'kosynka.js'));
    mkdirSync(join(target, 'index.html'));
    expect(run('export', target)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('kosynka.js, index.html'),
    });
    expect(existsSync(elsewhere)).toBe(false);
    writeFileSync(elsewhere, '');
    expect(run('export', elsewhere)).toMatchObject({ status: 1, stderr: expect.stringMatching(/not a folder\.\n$/) });
  });
});

describe("the curator's file", () => {
  const SAMPLE = 'test/fixtures/exhibit.json';

  function faultyFile() {
    const path = join(scratchFolder(), 'hall.json');
    writeFileSync(path, readFileSync(SAMPLE, 'utf8').replace('"ega"', '"pink"').replace('slots', 'slot'));
    return path;
  }

  test('is checked, with every mistake named', () => {
    expect(run('check', SAMPLE)).toMatchObject({ status: 0, stdout: expect.stringContaining('"idleSeconds": 90') });
    expect(run('check', faultyFile())).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/2 mistakes:\n.*"options.palette".*\n.*"slot"/),
    });
    expect(run('check', 'none.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file') });
  });

  test('is served as it is at each request, mistakes and all, by a page that names it', async () => {
    const path = faultyFile();
    const url = await startServer(COMMAND, ['--port', '0', '--config', path]);
    expect(await (await fetch(url)).text()).toContain('<kosynka-game config="exhibit.json"');
    cpSync(SAMPLE, path);
    expect(await (await fetch(`${url}exhibit.json`)).text()).toBe(readFileSync(SAMPLE, 'utf8'));
  });

  test.each(['this version', '1.1.0'])('is kept with the address, as edited since, by an upgrade from %s', (from) => {
    const target = scratchFolder();
    const read = (name: string) => readFileSync(join(target, name), 'utf8');
    run('export', target, '--config', SAMPLE, '--url', 'https://example.org/a&b/');
    if (from === '1.1.0') writeFileSync(join(target, RECEIPT), read(RECEIPT).replace(/"url".*/, ''));
    const [page, edited] = [read('index.html'), read('exhibit.json').replace('90', '60')];
    writeFileSync(join(target, 'exhibit.json'), edited);
    expect(run('export', target)).toMatchObject({ status: 0, stdout: expect.stringContaining('Its exhibit is kept') });
    expect([read('index.html'), read('exhibit.json')]).toEqual([page, edited]);
  });

  test('is exported only without mistakes, and goes with the next export once it is deleted', () => {
    const target = scratchFolder();
    expect([run('export', target, '--config', faultyFile()).status, readdirSync(target)]).toEqual([1, []]);
    expect(run('export', target, '--config', SAMPLE).status).toBe(0);
    expect(readFileSync(join(target, 'exhibit.json'))).toEqual(readFileSync(SAMPLE));
    const worker = readFileSync(join(target, 'service-worker.js'), 'utf8');
    rmSync(join(target, 'exhibit.json'));
    run('export', target);
    expect(readFileSync(join(target, 'index.html'), 'utf8')).not.toContain('exhibit.json');
    expect(readFileSync(join(target, 'service-worker.js'), 'utf8')).not.toBe(worker);
  });
});
