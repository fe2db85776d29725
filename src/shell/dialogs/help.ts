import { VARIANTS } from '../../games/variants';
import { blit } from '../../gfx/surface';
import { titlePicture } from '../../gfx/title-picture';
import { button, type PicturePart, page, text } from '../../widgets/dialog';
import { HELP_WORDS } from '../../words/help';
import type { App } from '../app';
import { gameWords } from '../format';
import { showDialog } from '../layers/dialog';

function showPage(app: App, title: string, content: string): void {
  showDialog(app, { title, columns: 66, parts: [page(title, content)], buttons: [button(app.words.buttons.close)] });
}

/** The game on the table comes first. */
export function showRules(app: App): void {
  const { rulesTitle, commonRules } = HELP_WORDS[app.options.language];
  const games = new Set([app.session.game.rules.variant, ...VARIANTS].map((variant) => gameWords(app, variant).rules));
  showPage(app, rulesTitle, [...games, commonRules].join('\n\n'));
}

/** What the player is using comes first. */
export function showKeys(app: App): void {
  const { keysTitle, keys, pointing } = HELP_WORDS[app.options.language];
  showPage(app, keysTitle, (app.device.touchLayout ? [pointing, keys] : [keys, pointing]).join('\n\n'));
}

export function showAbout(app: App): void {
  const { buttons } = app.words;
  const help = HELP_WORDS[app.options.language];
  const title = titlePicture(app.options.language);
  const picture: PicturePart = {
    kind: 'picture',
    label: help.aboutPicture,
    height: title.height,
    paint: (surface, area) => blit(surface, title, area.x + ((area.width - title.width) >> 1), area.y),
  };
  const parts = [picture, text(help.about, true)];
  showDialog(app, { title: help.aboutTitle, columns: 60, parts, buttons: [button(buttons.close)] });
}
