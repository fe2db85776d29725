const MARKER = 0xff;
const START_OF_SCAN = 0xda;

/** Where a JPEG's own pixels begin. The segments before them may hold a thumbnail, which has an end of its own. */
function scanStartOf(bytes: Uint8Array): number {
  let at = 2;
  while (bytes[at] === MARKER && bytes[at + 1] !== START_OF_SCAN) {
    at += bytes[at + 1] === MARKER ? 1 : 2 + 256 * (bytes[at + 2] ?? 0) + (bytes[at + 3] ?? 0);
  }
  return at;
}

/** Whether it is a JPEG or a PNG that lacks its end. Firefox would decode the part that is there, and say nothing. */
export function isCutShort(bytes: Uint8Array): boolean {
  const file = new TextDecoder('latin1').decode(bytes);
  if (file.startsWith('\xff\xd8')) return !file.includes('\xff\xd9', scanStartOf(bytes));
  return file.startsWith('PNG', 1) && !file.includes('IEND');
}
