// title.js: shows the page's plain picture of the title to a first visitor, and keeps their presses for the game. The
// picture starts hidden, as only a script can tell that it is wanted, and a strict policy forbids one in the page.
import { isUpright, SCREEN, UPRIGHT_SCREEN } from '../gfx/geometry';
import type { Input } from '../input/input';
import { keyFrom } from '../input/keys';
import { fitPicture } from './display/scaling';
import { type EarlyInput, isFirstVisit, PLAIN_TITLE } from './page/first-visit';
import { stylePage } from './page/page-styles';
import { IS_TOO_OLD } from './too-old';
import { arrange } from './touch/arrangement';

/** From the build, as the modules that hold these would bring the whole game with them. */
declare const BUILD_NAMES: {
  readonly attributes: readonly string[];
  readonly languages: readonly string[];
  readonly storage: string;
};

const parameters = new URLSearchParams(location.search);

const screenOf = () => (isUpright({ width: innerWidth, height: innerHeight }) ? UPRIGHT_SCREEN : SCREEN);

/** Just where the game will draw it. */
function place({ style }: HTMLElement): void {
  const [screen, ratio, isTouch] = [screenOf(), devicePixelRatio, matchMedia('(pointer: coarse)').matches];
  const box = isTouch
    ? arrange(innerWidth, innerHeight, screen).picture
    : { x: 0, y: 0, width: innerWidth, height: innerHeight };
  const fit = fitPicture(screen, box.width * ratio, box.height * ratio, isTouch ? 'fill' : 'auto');
  Object.assign(style, {
    position: 'fixed',
    left: `${box.x + fit.left / ratio}px`,
    top: `${box.y + fit.top / ratio}px`,
    width: `${fit.width / ratio}px`,
    height: `${fit.height / ratio}px`,
    imageRendering: fit.isSharp ? 'pixelated' : 'auto',
  });
}

function translate(image: HTMLImageElement): void {
  const tags = [parameters.get('lang') ?? '', ...navigator.languages].map(
    (tag) => tag.trim().toLowerCase().split(/[-_]/)[0],
  );
  const language = tags.find((tag) => BUILD_NAMES.languages.includes(tag ?? '')) ?? 'en';
  if (language === 'en') return;
  const source = image.previousElementSibling as HTMLSourceElement;
  const inLanguage = (address: string): string => address.replace(/-en\.png$/, `-${language}.png`);
  source.srcset = inLanguage(source.srcset);
  image.src = inLanguage(image.src);
}

function keepPresses(image: HTMLImageElement, signal: AbortSignal): Input[] {
  const inputs: Input[] = [];
  const onPointer = ({ clientX, clientY, button, pointerType }: PointerEvent): void => {
    if (button !== 0) return;
    const { left, top, width } = image.getBoundingClientRect();
    const scale = screenOf().width / width;
    const [x, y] = [Math.floor((clientX - left) * scale), Math.floor((clientY - top) * scale)];
    // The release may come after the game has, which would not know of the press.
    for (const phase of ['down', 'up'] as const)
      inputs.push({ kind: 'pointer', phase, x, y, touch: pointerType === 'touch' });
    image.style.cursor = 'progress';
  };
  const onKey = (event: KeyboardEvent): void => {
    const key = keyFrom(event);
    if (key) inputs.push(key);
  };
  image.addEventListener('pointerdown', onPointer, { signal });
  addEventListener('keydown', onKey, { signal });
  return inputs;
}

function show(image: HTMLImageElement, game: Element & EarlyInput): void {
  const untilGame = new AbortController();
  const { signal } = untilGame;
  void customElements.whenDefined(game.localName).then(() => untilGame.abort());
  translate(image);
  place(image);
  addEventListener('resize', () => place(image), { signal });
  game.earlyInput = keepPresses(image, signal);
  image.hidden = false;
}

const image = document.querySelector<HTMLImageElement>(PLAIN_TITLE);
const game = image?.closest('kosynka-game');
if (image && game && !IS_TOO_OLD) {
  stylePage();
  // Any other setting may change the title, or do without it. That is left to the game.
  const isSet = (name: string): boolean => name !== 'lang' && (parameters.has(name) || game.hasAttribute(name));
  if (!BUILD_NAMES.attributes.some(isSet) && isFirstVisit(BUILD_NAMES.storage)) show(image, game);
}
