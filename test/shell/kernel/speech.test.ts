import { expect, test } from 'vitest';
import { faceUpIn, isColumn, PACK, pilesOf } from '../../../src/core/position';
import { shellAlongWin } from '../../support/shell';

const said = (shell, ...keys: string[]) => {
  shell.log.speech.length = 0;
  shell.press(...keys);
  return shell.log.speech.at(-1);
};

test('the cursor, the hand, a refusal, a move and its undoing are each announced', () => {
  const shell = shellAlongWin('kosynka-10', 0);
  expect(
    ['9', 'Enter', '1', 'Enter', '4', 'Enter', 'Alt+u', 'd', '9', 'Enter', 'Escape'].map((key) => said(shell, key)),
  ).toMatchInlineSnapshot(`
    [
      "Column 9: three of spades, 8 face down.",
      "Holding three of spades. It can go to column 4.",
      "Column 1: ten of hearts.",
      "Only the nine of clubs or the nine of spades goes on the ten of hearts here.",
      "Column 4: four of hearts, 3 face down. It fits here.",
      "Moved three of spades from column 9 to column 4. Turned up seven of diamonds.",
      "Taken back: Moved three of spades from column 9 to column 4.",
      "Drew nine of spades.",
      "Column 9: three of spades, 8 face down.",
      "Holding three of spades. It can go to column 4.",
      "Put back.",
    ]
  `);
});

test('all of it is said in Russian too, with no English word and no suit sign', () => {
  const shell = shellAlongWin('kosynka-10', 0, { preset: { language: 'ru' } });
  expect(
    ['9', 'Enter', '1', 'Enter', '4', 'Enter', 'Alt+u', 'd'].map((key) => said(shell, key)),
  ).toMatchInlineSnapshot(`
    [
      "Столбец 9: тройка пик, 8 закрытых.",
      "В руке тройка пик. Можно положить: столбец 4.",
      "Столбец 1: десятка червей.",
      "Здесь лежит десятка червей: подойдёт только девятка треф или девятка пик.",
      "Столбец 4: четвёрка червей, 3 закрытые. Сюда можно.",
      "Ход: тройка пик, столбец 9, в столбец 4. Открыта карта: семёрка бубен.",
      "Отменено. Ход: тройка пик, столбец 9, в столбец 4.",
      "Из колоды: девятка пик.",
    ]
  `);
  shell.press('r', 'h');
  shell.think();
  const words = [...shell.log.speech, ...shell.nodes().map(({ label }) => label)];
  expect(words.filter((text) => /[a-z♣♠♥♦]/i.test(text))).toEqual([]);
});

test.each(['en', 'ru'])('no face-down card is ever named, in %s', (language) => {
  const shell = shellAlongWin('kosynka-10', 0, { preset: { language } });
  const { cardName } = shell.app.words;
  const everyName = [...new Set(shell.app.table.position.piles.flat().map(cardName))];
  const count = (text: string, name: string) => text.split(name).length - 1;
  for (const move of shell.rest.slice(0, 40)) {
    shell.log.speech.length = 0;
    shell.play([move]);
    shell.press('h');
    shell.think();
    for (const digit of '1234567890') shell.press(digit, 'Home', 'ArrowUp', 'ArrowLeft');
    shell.press('r');
    const table = shell.log.speech.at(-1);
    const { position } = shell.app.table;
    const open = pilesOf(position)
      .flatMap((pile) => (pile === PACK ? [] : isColumn(pile) ? faceUpIn(position, pile) : position.piles[pile]))
      .map(cardName);
    const heard = JSON.stringify([shell.log.speech, shell.nodes()]);
    expect(everyName.filter((name) => heard.includes(name) && !open.includes(name))).toEqual([]);
    // A twin that lies face up must not hide one that lies face down.
    expect(everyName.filter((name) => count(table, name) > count(open.join(), name))).toEqual([]);
  }
});

test('R reads every pile, and in Forty Thieves the whole waste', () => {
  const shell = shellAlongWin('forty-thieves', 6);
  const text = said(shell, 'r');
  expect(text.match(/(The pack|The waste|Foundation \d|Column \d+):/g)).toHaveLength(20);
  expect(/The waste: ([^.]*)/.exec(text)[1].split(', ')).toHaveLength(4);
});

test('a greyed item says why, and a switched option says how it stands', () => {
  const shell = shellAlongWin('kosynka-10', 0);
  shell.press('Alt+g', 'ArrowDown');
  expect(shell.nodes().find(({ id }) => id === 'item:repeat').aria).toMatchObject({
    disabled: true,
    description: 'No move has been made yet.',
  });
  expect(said(shell, 'Escape', 'Alt+o', 'o')).toBe('One click plays a card: off.');
  expect(said(shell, 'Alt+o', 'o')).toBe('One click plays a card: on.');
});
