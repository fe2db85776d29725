import { expect, it, vi } from 'vitest';
import { Audio } from '../../../src/web/audio/audio';
import { takePartsFrom } from '../../../src/web/parts/parts';

it('has one voice: a new sound ends the last', async () => {
  const sounding = new Set<string>();
  const play = (name: string) => sounding.add(name) && (() => sounding.delete(name));
  takePartsFrom(async () => ({ open: () => true, wake: () => undefined, isDozing: () => false, close() {}, play }));
  const audio = new Audio();
  audio.noteInput();
  audio.play('victory', 1);
  await vi.waitUntil(() => sounding.has('victory'), { timeout: 20_000 });
  audio.play('deal', 1);
  expect([...sounding]).toEqual(['deal']);
  audio.close();
  expect([...sounding]).toEqual([]);
});
