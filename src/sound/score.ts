export interface Note {
  readonly ms: number;
  /** From 0 to 1. */
  readonly level: number;
  /** In hertz: none for a rest, several for a chord, or the two ends of a slide. */
  readonly pitches: readonly number[];
  readonly slides: boolean;
}

const SETTING = /^(beat|level)=(\d+)$/;
const NOTE = /^([^:]+)(?::([1-9]\d*))?$/;
const PITCH = /^([A-G])(#?)(\d)$/;
const SCALE = 'C D EF G A B';

function hertz(name: string): number {
  const [, letter, sharp, octave] = PITCH.exec(name) ?? [];
  if (!letter) return Number.NaN;
  const semitones = SCALE.indexOf(letter) + (sharp ? 1 : 0) + 12 * Number(octave);
  return 440 * 2 ** ((semitones - 57) / 12);
}

/** The format is described at the top of assets/sounds.txt. */
export function readScore(fileName: string, text: string): ReadonlyMap<string, readonly Note[]> {
  const tunes = new Map<string, Note[]>();
  let notes: Note[] | undefined;
  let beat = 0;
  let level = 0;
  text.split(/\r?\n/).forEach((line, index) => {
    if (line.startsWith('#')) return;
    if (line.startsWith('= ')) {
      notes = [];
      tunes.set(line.slice(2).trim(), notes);
      beat = 100;
      level = 1;
      return;
    }
    for (const word of line.match(/\S+/g) ?? []) {
      const [, setting, value] = SETTING.exec(word) ?? [];
      if (setting === 'beat') beat = Number(value);
      else if (setting === 'level') level = Math.min(1, Number(value) / 100);
      else {
        const [, names = '', beats = '1'] = NOTE.exec(word) ?? [];
        const pitches = names === '-' ? [] : names.split(/[+>]/).map(hertz);
        if (!notes || pitches.some(Number.isNaN)) {
          throw new Error(`${fileName}, line ${index + 1}: "${word}" is not a note of a tune`);
        }
        notes.push({ ms: beat * Number(beats), level, pitches, slides: names.includes('>') });
      }
    }
  });
  return tunes;
}
