import { button, list } from '../../../widgets/dialog';
import { plainLabel } from '../../../widgets/text';
import { WORDS } from '../../../words/languages';
import type { Command } from '../../kernel/commands/commands';
import type { Feature } from '../../kernel/feature';
import { formatSeconds, titleOf } from '../../kernel/format';
import { OPTION_VALUES, type Options } from '../../kernel/options/options';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'settings' | 'feedback' | 'dialogs'>;

type ChoiceName = 'volume' | 'language';

const SWITCHES = ['oneTap', 'autoHome', 'markTargets', 'markTwin', 'clock'] as const;

/** A choice takes effect as the player moves through the list. Cancel puts back what was there. */
function showChoice<Name extends ChoiceName>(
  { settings, feedback, dialogs }: Needs,
  name: Name,
  labelOf: (value: Options[Name]) => string,
): void {
  const { buttons } = settings.words;
  const values = OPTION_VALUES[name] as readonly Options[Name][];
  const tryOut = (value: Options[Name] | undefined): void => settings.preview({ [name]: value });
  const cancel = (): void => settings.refresh();
  const part = list({
    label: titleOf(settings.words, name),
    rows: values.map((value) => ({ text: labelOf(value) })),
    mostRows: values.length,
    selected: values.indexOf(settings.options[name]),
    onSelect: (row) => {
      tryOut(values[row]);
      if (name === 'volume') feedback.sound('foundation');
    },
  });
  dialogs.show({
    title: titleOf(settings.words, name),
    columns: 30,
    parts: [part],
    buttons: [
      button(buttons.ok, () => settings.choose(name, values[part.selected] as Options[Name])),
      button(buttons.cancel, cancel),
    ],
    onCancel: cancel,
  });
}

/** The choices of sound and language. */
export function options(needs: Needs): Feature {
  const { settings } = needs;
  return {
    commands: [
      { id: 'volume', run: () => showChoice(needs, 'volume', (volume) => settings.words.volumes[volume]) },
      {
        id: 'language',
        run: () => showChoice(needs, 'language', (language) => plainLabel(WORDS[language].language)),
        isOffered: () => settings.preset.languages.length > 1,
      },
    ],
  };
}

/** The options that are on or off, and full screen. */
export function switches({ host, settings, feedback }: Pick<Services, 'host' | 'settings' | 'feedback'>): Feature {
  const toggle = (id: (typeof SWITCHES)[number]): Command => ({
    id,
    run() {
      settings.choose(id, !settings.options[id]);
      feedback.announce(settings.words.speech.switched(titleOf(settings.words, id), settings.options[id]));
    },
    mark: () => ({ kind: 'checkbox', on: settings.options[id] }),
  });
  const fullScreen: Command = {
    id: 'fullScreen',
    run: () => host.toggleFullScreen(() => feedback.say(settings.words.status.noFullScreen)),
    shortcuts: ['Alt+Enter'],
    worksAnywhere: true,
  };
  return { commands: [...SWITCHES.map(toggle), fullScreen] };
}

/** The playing time in the status line, if the player has asked to see it. */
export function clock({ settings, session, layers }: Pick<Services, 'settings' | 'session' | 'layers'>): Feature {
  const shownSeconds = (): number | undefined => (settings.options.clock ? session.current.seconds : undefined);
  return {
    status(line) {
      const seconds = shownSeconds();
      return seconds === undefined ? line : { ...line, counters: [...line.counters, formatSeconds(seconds)] };
    },
    wakeIn() {
      const seconds = session.isClockRunning && layers.showsTable ? shownSeconds() : undefined;
      return seconds === undefined ? undefined : 1000 * (1 - (seconds % 1));
    },
  };
}
