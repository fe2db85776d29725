import { cardOf } from '../../../core/cards';
import { cardSize } from '../../../gfx/cards/index';
import { Colour } from '../../../gfx/colours';
import { isUpright, type Rect } from '../../../gfx/geometry';
import { blit, type Surface } from '../../../gfx/surface';
import { backSprite, type CardLook, cardSprite, lookOn } from '../../../table/card-look';
import { paintWell } from '../../../widgets/chrome';
import { button, choice, type PicturePart, text } from '../../../widgets/dialog';
import type { Words } from '../../../words/languages';
import type { Feature } from '../../kernel/feature';
import { titleOf } from '../../kernel/format';
import { OPTION_VALUES } from '../../kernel/options/options';
import type { Services } from '../../kernel/services';
import { lookOf } from '../../kernel/table/view';

type Needs = Pick<Services, 'host' | 'device' | 'settings' | 'dialogs' | 'commands'>;

type LookName = keyof Words['looks']['options'];

const SAMPLE_CARDS = [cardOf(1, 1), cardOf(13, 2), cardOf(12, 0), cardOf(11, 3), cardOf(10, 0), cardOf(7, 3)];
const GAP = 4;
const MARGIN = 8;

const sampleLook = (needs: Needs): CardLook => lookOn(needs.device.screen, lookOf(needs));

function paintSample(look: CardLook, surface: Surface, area: Rect): void {
  const { width, height } = cardSize(look.style);
  const sprites = [backSprite(look), ...SAMPLE_CARDS.map((card) => cardSprite(card, look))];
  const left = area.x + ((area.width - sprites.length * (width + GAP) + GAP) >> 1);
  paintWell(surface, area, Colour.felt);
  sprites.forEach((sprite, index) => {
    blit(surface, sprite, left + index * (width + GAP), area.y + ((area.height - height) >> 1));
  });
}

/** It does not ask whether there can be a tube, as that starts WebGL, and the menu bar asks this at the start. */
function namesOnOffer({ device, settings }: Needs): LookName[] {
  const hasEffect: Partial<Record<LookName, boolean>> = {
    shape: device.hasTallBox,
    print: !isUpright(device.screen),
  };
  const names = Object.keys(settings.words.looks.options) as LookName[];
  return names.filter((name) => !settings.isLocked(name) && (hasEffect[name] ?? true));
}

/** Each choice takes effect at once, on the sample and on the table. Cancel puts back what was there. */
function showLooks(needs: Needs): void {
  const { host, settings, dialogs } = needs;
  const before = settings.options;
  const { buttons, looks } = settings.words;
  const lacksTube = !settings.isLocked('monitor') && !host.canShowTube();
  const names = namesOnOffer(needs).filter((name) => name !== 'monitor' || !lacksTube);
  const choices = names.map((name) => {
    const values: readonly (string | boolean)[] = OPTION_VALUES[name];
    const labels: Readonly<Record<string, string>> = looks.options[name].values;
    return choice({
      label: looks.options[name].label,
      values: values.map((value) => labels[String(value)] ?? String(value)),
      selected: values.indexOf(before[name]),
      onSelect: (index) => settings.preview({ [name]: values[index] }),
    });
  });
  const sample: PicturePart = {
    kind: 'picture',
    label: looks.sample,
    get height() {
      return cardSize(sampleLook(needs).style).height + 2 * MARGIN;
    },
    get leastHeight() {
      return cardSize(sampleLook(needs).style).height + GAP;
    },
    paint: (surface, area) => paintSample(sampleLook(needs), surface, area),
  };
  // Only what was changed is stored, so the rest goes on following the system and the host's attributes.
  const keep = (): void => {
    const { options } = settings;
    for (const name of names) if (options[name] !== before[name]) settings.choose(name, options[name]);
  };
  const cancel = (): void => settings.refresh();
  dialogs.show({
    title: titleOf(settings.words, 'looks'),
    columns: 58,
    parts: [sample, ...choices, ...(lacksTube ? [text(looks.noTube)] : [])],
    buttons: [
      button(buttons.ok, keep),
      ...needs.commands.buttonsFor('fullScreen', settings.words.commands.fullScreen.label, true),
      button(buttons.cancel, cancel),
    ],
    onCancel: cancel,
  });
}

export const looks = (needs: Needs): Feature => ({
  commands: [{ id: 'looks', run: () => showLooks(needs), isOffered: () => namesOnOffer(needs).length > 0 }],
});
