import { version } from '../../../../package.json';
import { cardsIn, WASTE } from '../../../core/position';
import { VARIANTS } from '../../../games/variants';
import { blit } from '../../../gfx/surface';
import { titlePicture } from '../../../gfx/title-picture';
import { button, type PicturePart, page, text } from '../../../widgets/dialog';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import type { Services } from '../../kernel/services';
import { describeTable } from '../../kernel/speech';
import { showWaste } from '../../kernel/table/waste';

type Needs = Pick<Services, 'device' | 'settings' | 'feedback' | 'dialogs' | 'session' | 'view'>;

function showPage({ dialogs, settings }: Needs, title: string, content: string): void {
  dialogs.show({ title, columns: 66, parts: [page(title, content)], buttons: [button(settings.words.buttons.close)] });
}

/** The game on the table comes first. */
function showRules(needs: Needs): void {
  const { help, variants } = needs.settings.words;
  const games = new Set([needs.session.game.rules.variant, ...VARIANTS].map((variant) => variants[variant].rules));
  showPage(needs, help.rulesTitle, [...games, help.commonRules].join('\n\n'));
}

/** What the player is using comes first. */
function showKeys(needs: Needs): void {
  const { keysTitle, keys, pointing } = needs.settings.words.help;
  showPage(needs, keysTitle, (needs.device.touchLayout ? [pointing, keys] : [keys, pointing]).join('\n\n'));
}

function showAbout({ dialogs, settings }: Needs): void {
  const { buttons, help, script } = settings.words;
  const title = titlePicture(script);
  const picture: PicturePart = {
    kind: 'picture',
    label: help.aboutPicture,
    height: title.height,
    paint: (surface, area) => blit(surface, title, area.x + ((area.width - title.width) >> 1), area.y),
  };
  const parts = [picture, text(`${help.version(version)}\n${help.about}`, true)];
  dialogs.show({ title: help.aboutTitle, columns: 60, parts, buttons: [button(buttons.close)] });
}

function readTable({ feedback, settings, session, view }: Needs): void {
  feedback.show(settings.words.status.readOut);
  feedback.announce(describeTable(settings.words, session.current, view.table));
}

export function help(needs: Needs): Feature {
  const { settings, session } = needs;
  return {
    commands: [
      { id: 'rules', run: () => showRules(needs) },
      {
        id: 'keys',
        run: () => showKeys(needs),
        shortcuts: ['F1'],
        button: () => statusButton('keys', 'F1', settings.words.status.help),
      },
      {
        id: 'waste',
        run: () => showWaste(needs, session.game.position),
        shortcuts: ['L'],
        obstacle: () => cardsIn(session.game.position, WASTE).length === 0 && settings.words.status.wasteEmpty,
      },
      { id: 'readTable', run: () => readTable(needs), shortcuts: ['R'] },
      { id: 'story', run: () => showPage(needs, settings.words.help.storyTitle, settings.words.help.story) },
      { id: 'about', run: () => showAbout(needs) },
    ],
  };
}
