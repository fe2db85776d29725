import { describe, expect, test } from 'vitest';
import { hasGlyph } from '../../../src/gfx/font';
import { keyFrom } from '../../../src/input/keys';
import { hotLetter } from '../../../src/widgets/text';
import { WORDS } from '../../../src/words/languages';
import { labels, startShow, startWelcome } from './kiosk-support';

const SHORT_BUTTON = { x: 320, y: 260 };

const WAYS_TO_WAKE = {
  'a tap': (shell, point) => shell.click(point, true),
  'a double tap': (shell, point) => {
    shell.click(point, true);
    shell.wait(250);
    shell.click({ x: point.x + 30, y: point.y }, true);
  },
  'a touch that is reported as a movement and a press': (shell, point) => {
    shell.pointer('move', point);
    shell.wait(30);
    shell.click(point);
  },
  'a drag': (shell, point) => shell.drag(shell.at('t9'), point, true),
  'the wheel': (shell) => shell.door.handleInput({ kind: 'wheel', rows: 1 }),
  'a screen reader': (shell) => shell.door.handleInput({ kind: 'activate', id: shell.nodes()[0].id }),
  'a key that is held down': (shell) => {
    for (const repeat of [false, true, true]) {
      shell.door.handleInput(keyFrom({ key: 'Enter', repeat }));
      shell.pause();
    }
  },
};

test.each(Object.keys(WAYS_TO_WAKE))('%s ends the show and does no more, over the pack or a button', (way) => {
  for (const place of ['pack', 'button']) {
    const shell = startShow();
    shell.settle(45_000);
    WAYS_TO_WAKE[way](shell, place === 'pack' ? shell.at('s') : SHORT_BUTTON);
    expect([shell.layer(), shell.view().moves]).toEqual(['Welcome', []]);
  }
});

describe('the welcome', () => {
  test('starts the lesson, a short game or an easy game at one touch', () => {
    const [lesson, short, easy] = ['Lesson', 'Short game', 'Easy game'].map((label) => {
      const shell = startWelcome();
      shell.choose(label);
      return shell;
    });
    expect([lesson.layer(), short.layer(), easy.layer()]).toEqual(['Lesson', 'Table', 'Table']);
    expect(short.view().moves.length).toBeGreaterThan(50);
    expect([easy.app.session.current.origin, easy.view().moves]).toEqual([{ grade: 'easy' }, []]);
    lesson.press('Escape');
    expect(lesson.layer()).toBe('Welcome');
  });

  test.each([(shell) => shell.press('Escape'), (shell) => shell.choose('Just deal')])('leads to a plain game', (go) => {
    const shell = startWelcome();
    go(shell);
    shell.press('d');
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', ['d']]);
  });

  test('changes its language at a touch, and stays', () => {
    const shell = startWelcome({ title: { en: 'Hall 3', ru: 'Зал 3' } });
    shell.choose('Русский');
    expect([shell.dialog().label, shell.dialogText()]).toEqual(['Добро пожаловать! С чего начнём?', 'Зал 3']);
    shell.press('ArrowLeft', 'Enter');
    expect(shell.app.options.language).toBe('en');
  });

  test('offers no choice of one language', () => {
    expect(labels(startWelcome({ languages: ['en'] })).slice(1)).toEqual([
      'Lesson',
      'Short game',
      'Easy game',
      'Just deal',
    ]);
  });

  test('does not stand in the way of a script', () => {
    const shell = startWelcome();
    shell.play(['d']);
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', ['d']]);
  });

  test.each(Object.entries(WORDS))('has its glyphs, and its own hot letters, in %s', (_, { kiosk: words }) => {
    const { lesson, short, easy, plain } = words.welcome;
    const buttons = [
      lesson.label,
      short.label,
      easy.label,
      plain,
      ...Object.values(WORDS).map((each) => each.language),
    ];
    expect(new Set(buttons.map(hotLetter)).size).toBe(6);
    expect([...JSON.stringify(words)].filter((letter) => !hasGlyph(letter))).toEqual([]);
  });
});
