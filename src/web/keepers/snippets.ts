// The lines that a keeper copies.

/** Attributes and their values. A flag's value is empty. */
export type Choices = readonly (readonly [name: string, value: string])[];

const DEFAULT_WIDTH = 640;

const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const attributesOf = (settings: Choices): string =>
  settings.map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`)).join('');

const settingOf = (settings: Choices, wanted: string): string | undefined =>
  settings.find(([name]) => name === wanted)?.[1];

/** `site` is the address of the game's folder. */
export function elementLines(site: URL, settings: Choices): string {
  // A phone may be narrower than the width that was asked for.
  const style: Choices = settingOf(settings, 'width') ? [['style', 'max-width: 100%']] : [];
  const script = attributesOf([['src', new URL('kosynka.js', site).href]]);
  return `<script${script}></script>\n<kosynka-game${attributesOf([...settings, ...style])}></kosynka-game>`;
}

/** The frame takes the size, and the game fills the frame. */
export function frameLines(site: URL, settings: Choices): string {
  const others = settings.filter(([name]) => name !== 'width' && name !== 'height');
  const query = others.map(([name, value]) => (value === '' ? name : `${name}=${encodeURIComponent(value)}`)).join('&');
  const height = settingOf(settings, 'height');
  const width = settingOf(settings, 'width') ?? (height ? undefined : String(DEFAULT_WIDTH));
  const size = Object.entries({ width, height }).flatMap(([name, value]): Choices => (value ? [[name, value]] : []));
  const shape = width && height ? '' : `; aspect-ratio: 4 / 3; ${width ? 'height' : 'width'}: auto`;
  const first = attributesOf([
    ['title', 'Kosynka'],
    ['src', new URL(`index.html${query && `?${query}`}`, site).href],
  ]);
  const second = attributesOf([
    ...size,
    ['style', `border: 0; max-width: 100%${shape}`],
    ['allow', 'fullscreen; clipboard-write; web-share'],
  ]);
  return `<iframe${first}\n ${second}></iframe>`;
}
