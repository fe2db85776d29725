import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SCREEN } from '../../src/gfx/geometry';
import { keyFrom } from '../../src/input/keys';
import { button, choice, list, page, table, text } from '../../src/widgets/dialog';
import { describeDialog } from '../../src/widgets/dialog-accessible';
import { handleDialog, openDialog } from '../../src/widgets/dialog-input';
import { layoutDialog } from '../../src/widgets/dialog-layout';
import { tableLines } from '../../src/widgets/text';
import { expectToFit } from './fit';

const dialogOf = (parts, buttons = [button('OK')], columns = 60) => ({ title: 'Title', columns, parts, buttons });
const picture = (height: number, more = {}) => ({ kind: 'picture', label: '', height, paint: () => {}, ...more });
const PHONE = { screen: SCREEN, touchLayout: true };
const press = (open, key: string) => handleDialog(open, keyFrom({ key }), PHONE, 0);

it.each([false, true])('fits any dialog on the screen (touch layout: %s)', (touch) => {
  const words = (maxCount: number) => fc.lorem({ maxCount, size: 'max' });
  const preview = fc.record({ width: fc.integer({ min: 40, max: 400 }), height: fc.integer({ min: 40, max: 400 }) });
  const rows = fc.array(fc.record({ text: words(6) }), { maxLength: 30 });
  const part = fc.oneof(
    words(150).map((content) => text(content)),
    words(300).map((content) => page('', content)),
    fc.integer({ min: 10, max: 470 }).map((height) => picture(height)),
    fc.array(fc.tuple(words(5), words(3), words(2)), { minLength: 1 }).map((cells) => table(cells, '')),
    fc.record({ rows, mostRows: fc.integer({ min: 1, max: 12 }), preview: fc.option(preview) }).map(list),
  );
  const buttons = fc
    .array(words(1), { minLength: 1, maxLength: 6 })
    .map((labels) => labels.map((each) => button(each)));
  const dialogs = fc.tuple(fc.array(part, { maxLength: 2 }), buttons, fc.integer({ min: 30, max: 90 }));
  fc.assert(
    fc.property(dialogs, (facts) => expectToFit(dialogOf(...facts), { screen: SCREEN, touchLayout: touch })),
    { seed: 12, numRuns: 300 },
  );
});

it('scrolls a long text by keys, and leaves the focus on its button', () => {
  const long = text('line\n'.repeat(40));
  const open = openDialog(dialogOf([long]), PHONE);
  press(open, 'ArrowDown');
  expect([long.top, press(open, 'Enter').label]).toEqual([1, 'OK']);
});

it('shrinks a picture that allows it, and leaves out one that does not', () => {
  const heights = [picture(450, { leastHeight: 100 }), picture(450)].map(
    (part) => layoutDialog(dialogOf([part, text('Words')]), PHONE).parts[0].area.height,
  );
  expect(heights).toEqual([324, 0]);
});

it('narrows a table by wrapping its cells', () => {
  const rows = [
    ['', 'Forty Thieves'],
    ['Games played', '12'],
  ];
  expect(tableLines(rows, 28)).toEqual(['               Forty Thieves', 'Games played              12']);
  expect(tableLines(rows, 16)).toEqual([
    '           Forty',
    '         Thieves',
    'Games         12',
    'played          ',
  ]);
});

it('steps a choice round by keys, a tap on either end and a screen reader', () => {
  const chosen = [];
  const part = choice({ label: 'Back', values: ['a', 'b', 'c'], selected: 0, onSelect: (index) => chosen.push(index) });
  const open = openDialog(dialogOf([part]), PHONE);
  const { x, y, width } = layoutDialog(open.dialog, PHONE).parts[0].area;
  for (const key of ['ArrowLeft', ' ']) press(open, key);
  for (const across of [width - 5, 5])
    handleDialog(open, { kind: 'pointer', phase: 'down', x: x + across, y: y + 5, touch: true }, PHONE, 0);
  handleDialog(open, { kind: 'activate', id: 'part:0' }, PHONE, 0);
  expect(chosen).toEqual([2, 0, 1, 0, 1]);
  expect(describeDialog(open, PHONE, 'd').nodes[0].children[0].aria.valuetext).toBe('b');
});
