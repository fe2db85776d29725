import { expect, it, vi } from 'vitest';
import { useExhibit } from '../shell/features/kiosk-support';
import { startShell } from '../support/shell';

// A language that exists only here. Nothing but its line in words/all.ts tells the program of it.
vi.mock('../../src/words/all', async (original) => {
  const { en, ru } = await original();
  const kiosk = { ...en.kiosk, welcome: { ...en.kiosk.welcome, title: 'Benvenuti!' } };
  return { en, ru, it: { ...en, language: '&Italiano', menus: { ...en.menus, game: '&Gioco' }, kiosk } };
});

it('is chosen under Options, and kept', () => {
  const shell = startShell();
  shell.choose('Options', 'Language', 'Italiano', 'OK');
  expect(startShell({}, { store: shell.host.store }).app.commands.menuLabels()[0]).toBe('&Gioco');
});

it("is spoken by a kiosk's show and welcome, named in a curator's file, and counted", () => {
  const shell = useExhibit(startShell({ idleSeconds: 1 }), { title: { it: 'Giochi' }, pages: [{ it: 'Ciao' }] });
  expect(shell.log.events.filter(({ name }) => name === 'error')).toEqual([]);
  shell.settle(20_000);
  shell.press('Enter');
  shell.pause();
  shell.choose('Italiano');
  expect([shell.dialog().label, shell.dialogText()]).toEqual(['Benvenuti!', 'Giochi']);
  expect(shell.picture().pixels.some((colour) => colour > 15)).toBe(false);
  shell.settle(20_000);
  expect(shell.log.events.find(({ name }) => name === 'visit').detail.lang).toBe('it');
});
