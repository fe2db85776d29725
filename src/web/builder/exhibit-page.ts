import { EXHIBIT_MEGABYTES, type ExhibitReading, readExhibit } from '../../shell/index';
import { TAG } from '../element/page-games';
import { PACKED_EXHIBIT, packedExhibitIn } from '../files/packed-exhibit';

// The one HTML file that is a whole exhibit: the one-file game, with the curator's file in it.

/** Room for the largest curator's file, and the game around it. */
export const PAGE_MEGABYTES = 2 * EXHIBIT_MEGABYTES;

const gamePage = (): string => JSON.parse(document.querySelector('script#game')?.textContent ?? '');

/** With no `<`, no text can end its block. In ASCII, it outlasts an editor that saves in another encoding. */
const packed = (json: string): string =>
  json.replace(/[<\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** `attributes` are added to the element's. */
export function exhibitPage(json: string, attributes = ''): string {
  const block = `<script type="application/json" id="${PACKED_EXHIBIT.slice(1)}">\n${packed(json)}</script>`;
  return gamePage().replace(`<${TAG}>`, () => `${block}\n<${TAG} kiosk config="${PACKED_EXHIBIT}"${attributes}>`);
}

/** Unlike `File.text`, this heeds a byte-order mark. */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** Reads an exhibit's page or a curator's file. A parsed page runs no script, and loads nothing. */
export async function openExhibit(file: File): Promise<ExhibitReading | 'too-large' | 'no-exhibit'> {
  if (file.size > PAGE_MEGABYTES * 2 ** 20) return 'too-large';
  const text = await textOf(file);
  if (!/^\s*</.test(text)) return readExhibit(new Uint8Array(await file.arrayBuffer()), 'editable');
  const block = packedExhibitIn(new DOMParser().parseFromString(text, 'text/html'));
  return block ? readExhibit(new TextEncoder().encode(block.text), 'editable') : 'no-exhibit';
}
