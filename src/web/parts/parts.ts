/** The code that the first move does not need. `PARTS` in tools/bundle.mjs lists the same modules. */
export interface Parts {
  readonly pixi: typeof import('../display/pixi-renderer');
  readonly solver: typeof import('../solver/worker');
  readonly sound: typeof import('../audio/howler-speaker');
}

export type PartName = keyof Parts;

type PartSource = (name: PartName) => Promise<Parts[PartName]>;

let source: PartSource;
const requests = new Map<PartName, ReturnType<PartSource>>();

/** `kosynka.js` holds its parts, and the game's own page has them as scripts of their own. */
export function takePartsFrom(given: PartSource): void {
  source = given;
}

/** After a failure, the next call tries again. */
export function loadPart<Name extends PartName>(name: Name): Promise<Parts[Name]> {
  const request = requests.get(name) ?? source(name);
  requests.set(name, request);
  request.catch(() => requests.delete(name));
  return request as Promise<Parts[Name]>;
}
