import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { passTime } from '../support/clock';
import { fingersOn, SIDEWAYS } from '../support/finger';
import { call, dialogOf, viewOf } from '../support/player';
import { useVisits } from '../support/visit';

const visit = useVisits();

/** What a browser leaves of a common phone. */
const PHONE = { ...SIDEWAYS, width: 390, height: 664 };
const PATIENTLY = { timeout: 60_000 };

const pictureOf = (page) =>
  page.$eval('kosynka-game >>> canvas', (canvas) => {
    fakeClock.pass(500);
    const { width, height } = canvas.getBoundingClientRect();
    return { width: Math.round(width), height: Math.round(height), isUpright: canvas.height > canvas.width };
  });

const UPRIGHT_PICTURE = { width: 390, height: 520, isUpright: true };

test('a phone turns the picture, keeps its game and its dialog, and may keep the wide picture', async () => {
  const page = await visit('?deal=1', PHONE);
  const finger = await fingersOn(page);
  await call(page, 'pause');
  expect(await pictureOf(page)).toEqual(UPRIGHT_PICTURE);
  await finger.play('t9-t4');
  await finger.tapLabels('Options', 'Looks');
  await page.setViewport(SIDEWAYS);
  await expect.poll(() => pictureOf(page), PATIENTLY).toEqual({ width: 520, height: 390, isUpright: false });
  await page.setViewport(PHONE);
  await expect.poll(() => pictureOf(page), PATIENTLY).toEqual(UPRIGHT_PICTURE);
  expect([(await dialogOf(page)).title, (await viewOf(page)).moves]).toEqual(['Looks', ['t9-t4']]);
  await finger.tapLabels('Picture');
  await expect.poll(() => pictureOf(page), PATIENTLY).toMatchObject({ width: 390, isUpright: false });
  expect(page.errors).toEqual([]);
});

test('the game of 1992 stays wide on a phone, until the player or the page leaves it', async () => {
  const page = await visit('?deal=1&mode=1992', PHONE);
  const finger = await fingersOn(page);
  const expectUpright = (isUpright: boolean) =>
    expect.poll(() => pictureOf(page), PATIENTLY).toMatchObject({ isUpright });
  await expectUpright(false);
  await call(page, 'removeAttribute', 'mode');
  await expectUpright(true);
  await finger.tapLabels('Options', 'Play as in 1992');
  await expectUpright(false);
  await finger.tapLabels('Modern game');
  await expectUpright(true);
  expect(page.errors).toEqual([]);
});

test('locate follows a turn at once, and screenshot() stays 640x480 and reads no canvas', async () => {
  const page = await visit('?deal=1', { width: 800, height: 800 });
  const { pack, column, bytes } = await page.$eval('kosynka-game', async (game) => {
    // As in a browser that resists fingerprinting, a canvas is of no use.
    HTMLCanvasElement.prototype.toBlob = undefined;
    game.style.cssText = 'width: 480px !important; height: 640px !important';
    const [pack, column] = ['s', 't1'].map((pile) => game.locate(pile).toJSON());
    return { pack, column, bytes: [...new Uint8Array(await (await game.screenshot()).arrayBuffer())] };
  });
  expect([pack.width, pack.height]).toEqual([46, 66]);
  expect(pack.y).toBeGreaterThan(column.bottom);
  expect(PNG.sync.read(Buffer.from(bytes))).toMatchObject({ width: 640, height: 480 });
});

test('the CRT follows the screen as it turns', async () => {
  const page = await visit('?deal=1&monitor=crt&no-storage', { width: 480, height: 640 });
  await call(page, 'pause');
  /** Whether the pack's red back is where `locate` says, in the tube's many shades. */
  const look = async () => {
    await passTime(page, 300);
    return page.$eval('kosynka-game', (game) => {
      const context = game.shadowRoot.querySelector('canvas').getContext('2d');
      const { x, y, width, height } = game.locate('s');
      const { data } = context.getImageData(x, y, width, height);
      const sum = (channel) => data.reduce((total, value, at) => (at % 4 === channel ? total + value : total), 0);
      return { isRed: sum(0) > sum(1), isTube: new Set(new Uint32Array(data.buffer)).size > 16 };
    });
  };
  for (const [width, height] of [
    [480, 640],
    [640, 480],
    [480, 640],
  ]) {
    await page.setViewport({ width, height });
    await expect.poll(() => pictureOf(page), PATIENTLY).toMatchObject({ width, isUpright: height > width });
    await expect.poll(look, PATIENTLY).toEqual({ isRed: true, isTube: true });
  }
  expect(page.errors).toEqual([]);
});
