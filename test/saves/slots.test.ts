import { describe, expect, test } from 'vitest';
import { readSlot } from '../../src/saves/slots';
import { startShell, winningLine } from '../support/shell';
import { draws, startBrowser } from './tabs';

const nameIn = (tab, slot: number) => readSlot(tab.app.storage, slot)?.value.name;

test('a loaded game has its undo, its redo, its time and its congratulations', () => {
  const { moves } = winningLine('kosynka-10');
  const tab = startBrowser().open({ deal: '1' });
  tab.play(moves.slice(0, -1));
  tab.wait(90_000);
  tab.press('Alt+u');
  tab.saveAs(4, 'Nearly');
  tab.deal('2');
  tab.loadSlot(4);
  expect(tab.app.session.current.seconds).toBe(90);
  tab.press('Alt+u', 'Ctrl+y', 'Ctrl+y');
  tab.play(moves.slice(-1));
  expect(tab.log.speech.at(-1)).toBe('Congratulations!');
});

test('a game that took an extra pass is loaded without its right to congratulations', () => {
  const tab = startBrowser().open({ deal: '1' });
  tab.play([...draws(49), 'r', ...draws(49), 'r', ...winningLine('kosynka-10').moves.slice(0, -1)]);
  tab.saveAs(1, 'Late');
  tab.loadSlot(1);
  tab.play(winningLine('kosynka-10').moves.slice(-1));
  expect(tab.statistics()).toMatchObject({ played: 1, won: 0, finished: 1 });
});

test.each(['Бабушкина', '<img src=x onerror=a()>', '&Save && go', '😀👩‍👩‍👧', `"a" 'b' \\ $& \`c\``, '# 7♥'])(
  'the name %s stays text',
  (name) => {
    const first = startBrowser().open({ deal: '5' });
    first.saveAs(1, name);
    const tab = first.reload();
    expect(tab.list('Load game')[0]).toBe(`1 ${name}, Kosynka, 10 columns #5, 0 moves`);
    tab.saveAs(1, 'Other');
    expect(tab.dialogText()).toBe(`This slot holds "${name}". Overwrite it?`);
  },
);

test('the suggested name never cuts a deal number', () => {
  const tab = startBrowser().open({ deal: '9'.repeat(20) });
  tab.press('F2', 'Enter', 'Enter');
  expect(nameIn(tab, 1)).toBe(`#${'9'.repeat(20)}`);
});

test('the picture beside the list is of the selected slot', () => {
  const pictureOf = (deal: string) => {
    const tab = startBrowser().open({ deal });
    tab.saveAs(1, 'Same');
    tab.deal('3');
    tab.settle();
    tab.press('F3');
    const { pixels } = tab.picture();
    // The upper right of the dialog, above the lines that name the deal.
    return Array.from({ length: 100 }, (_, row) => pixels.subarray((150 + row) * 640 + 440, (150 + row) * 640 + 600));
  };
  expect(String(pictureOf('1'))).toBe(String(pictureOf('1')));
  expect(String(pictureOf('1'))).not.toBe(String(pictureOf('2')));
});

describe('a slot that another tab changes while the question is open', () => {
  function twoTabs() {
    const browser = startBrowser();
    const [tab, other] = [browser.open(), browser.open()];
    tab.saveAs(1, 'Old');
    const replace = () => {
      other.saveAs(1, 'Theirs');
      other.choose('Overwrite');
    };
    return { tab, replace };
  }

  test('is not overwritten without asking again', () => {
    const { tab, replace } = twoTabs();
    tab.saveAs(1, 'Mine');
    replace();
    tab.choose('Overwrite');
    expect([nameIn(tab, 1), tab.dialogText()]).toEqual(['Theirs', 'This slot holds "Theirs". Overwrite it?']);
    tab.choose('Overwrite');
    expect(nameIn(tab, 1)).toBe('Mine');
  });

  test('is not deleted', () => {
    const { tab, replace } = twoTabs();
    tab.press('F3');
    replace();
    tab.choose('Delete', 'Delete');
    expect([nameIn(tab, 1), tab.dialogText()]).toEqual(['Theirs', expect.stringMatching(/Another tab/)]);
  });
});

test('a page that stores nothing offers the file, and reports no failure', () => {
  const shell = startShell({ deal: '5' }, { store: undefined });
  shell.play(['d']);
  shell.press('F2', 'Enter');
  expect(shell.log.downloads).toEqual([{ name: 'kosynka-10-5.json', text: expect.stringContaining('"d"') }]);
  expect(shell.log.events.map(({ name }) => name)).toEqual(['change']);
});
