// The site's page for keepers: a live game, a form for its attributes, and the lines to copy.
import { WORDS } from '../../words/languages';
import type { KosynkaGameElement } from '../element/public-element';
import { createForm, readForm } from './form';
import { create, linksToOtherLanguages, pageLanguage } from './page';
import { type Choices, elementLines, frameLines } from './snippets';

const language = pageLanguage();
const words = WORDS[language].keepers;
const site = new URL('.', location.href);
const form = createForm(words);
const stage = create('div', { className: 'stage' });
const faults = create('p', { className: 'faults', role: 'alert' });

/** A text has been changed, and the press that has left its field is not over yet. */
let isUpdateDue = false;
let isPressed = false;

function snippetBox(title: string, note: string): { readonly section: HTMLElement; readonly lines: HTMLElement } {
  const lines = create('pre', {});
  const outcome = create('span', { role: 'status' });
  const copy = async (): Promise<void> => {
    if (isUpdateDue) await update().ready;
    try {
      await navigator.clipboard.writeText(lines.textContent ?? '');
      outcome.textContent = words.copied;
    } catch {
      getSelection()?.selectAllChildren(lines);
      outcome.textContent = words.notCopied;
    }
  };
  form.addEventListener('input', () => outcome.replaceChildren());
  const button = create('button', { type: 'button', onclick: copy }, words.copy);
  const parts = [create('h2', {}, title), lines, create('p', {}, button, ' ', outcome), create('p', {}, note)];
  return { section: create('section', {}, ...parts), lines };
}

const element = snippetBox(words.elementTitle, words.elementNote);
const frame = snippetBox(words.frameTitle, words.frameNote);

function showLines(settings: Choices): void {
  element.lines.textContent = elementLines(site, settings);
  frame.lines.textContent = frameLines(site, settings);
}

/** The game itself judges the values. One that it refuses is explained, and left out of the lines. */
function update(): KosynkaGameElement {
  isUpdateDue = false;
  let settings = readForm(form);
  const game = document.createElement('kosynka-game');
  // The games that are played on this site are left alone.
  for (const [name, value] of [...settings, ['no-storage', '']] as const) game.setAttribute(name, value);
  game.addEventListener('kosynka-error', ({ detail: { code, message } }) => {
    if (!game.isConnected || !settings.some(([name]) => code === `bad-${name}`)) return;
    settings = settings.filter(([name]) => code !== `bad-${name}`);
    faults.append(`${message} `);
    showLines(settings);
  });
  faults.replaceChildren();
  stage.replaceChildren(game);
  showLines(settings);
  return game;
}

const link = (href: string, text: string): HTMLElement => create('a', { href }, text);

document.documentElement.lang = language;
document.title = words.title;
document
  .querySelector('main')
  ?.replaceChildren(
    create('h1', {}, words.title),
    create('p', {}, words.introduction),
    create('div', { className: 'trial' }, stage, create('div', {}, form, faults)),
    element.section,
    frame.section,
    create(
      'nav',
      {},
      link('index.html', words.play),
      ...linksToOtherLanguages(language),
      link('licences.txt', words.licences),
    ),
  );
form.addEventListener('submit', (event) => event.preventDefault());
// A half-typed value is not yet a mistake, so a text counts once it is entered or left.
form.addEventListener('change', ({ target }) => {
  // An update moves the page, and would take a button from under the press that has left the field.
  if (isPressed && target instanceof HTMLInputElement) isUpdateDue = true;
  else update();
});
addEventListener('mousedown', () => {
  isPressed = true;
});
for (const type of ['mouseup', 'keydown', 'dragend', 'contextmenu']) {
  addEventListener(type, () => {
    isPressed = false;
    setTimeout(() => isUpdateDue && update());
  });
}
update();
