import { button, list } from '../../widgets/dialog';
import type { Words } from '../../words/en';
import type { App } from '../app';
import { sound } from '../feedback';
import { titleOf } from '../format';
import { showDialog } from '../layers/dialog';
import { OPTION_VALUES, type Options } from '../options/options';

export type ChoiceName = keyof Words['choices'];

/** A choice takes effect as the player moves through the list. Cancel puts back what was there. */
export function showChoice<Name extends ChoiceName>(app: App, name: Name): void {
  const { choices, buttons } = app.words;
  const values: readonly Options[ChoiceName][] = OPTION_VALUES[name];
  const labels: Readonly<Record<string, string>> = choices[name];
  const tryOut = (value: Options[ChoiceName] | undefined): void => app.settings.preview({ [name]: value });
  const cancel = (): void => app.settings.refresh();
  const part = list({
    label: titleOf(app, name),
    rows: values.map((value) => ({ text: labels[value] ?? value })),
    mostRows: values.length,
    selected: values.indexOf(app.options[name]),
    onSelect: (row) => {
      tryOut(values[row]);
      if (name === 'volume') sound(app, 'foundation');
    },
  });
  showDialog(app, {
    title: titleOf(app, name),
    columns: 30,
    parts: [part],
    buttons: [
      button(buttons.ok, () => app.settings.choose(name, values[part.selected] as Options[Name])),
      button(buttons.cancel, cancel),
    ],
    onCancel: cancel,
  });
}
