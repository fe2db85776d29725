import { crc32 } from '@foxglove/crc';
import type { Size } from '../../gfx/geometry';

const ADDRESS_START = /^\s*data:image\/png;base64,/i;
/** Every PNG starts with its signature, and then the length and the name of its header. */
const FILE_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';
const SIGNATURE_LENGTH = 8;
/** Around a chunk's data stand its length, its name and its checksum. */
const CHUNK_FRAME = 12;

export interface Png extends Size {
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A browser may show half of a picture that was cut or altered, so the checksums decide. */
function isWhole(file: string, view: DataView): boolean {
  let hasPixels = false;
  for (let at = SIGNATURE_LENGTH; at + CHUNK_FRAME <= file.length; ) {
    const length = view.getUint32(at);
    const end = at + CHUNK_FRAME + length;
    if (end > file.length || crc32(new DataView(view.buffer, at + 4, length + 4)) !== view.getUint32(end - 4)) break;
    if (file.startsWith('IEND', at + 4)) return hasPixels;
    hasPixels ||= file.startsWith('IDAT', at + 4);
    at = end;
  }
  return false;
}

/** Finds the size of the picture in a `data:` address, and decodes none of its pixels. */
export function readPng(address: string): Png | 'not-a-png' | 'damaged-picture' {
  if (!ADDRESS_START.test(address)) return 'not-a-png';
  let file: string;
  try {
    file = atob(address.replace(ADDRESS_START, ''));
  } catch {
    return 'damaged-picture';
  }
  if (!file.startsWith(FILE_START)) return 'not-a-png';
  const bytes = new Uint8Array(file.length).map((_, at) => file.charCodeAt(at));
  const view = new DataView(bytes.buffer);
  if (!isWhole(file, view)) return 'damaged-picture';
  return { bytes, width: view.getUint32(FILE_START.length), height: view.getUint32(FILE_START.length + 4) };
}
