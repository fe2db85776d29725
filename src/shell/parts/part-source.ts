export type Parts = typeof import('./all');

export type PartName = keyof Parts;

export type PartImports = { readonly [Name in PartName]: () => Promise<Parts[Name]> };

/** The host's side of the parts that may load later. */
export interface PartSource {
  /** Undefined until it has arrived. */
  readonly get: <Name extends PartName>(name: Name) => Parts[Name] | undefined;
  /** Replies later, when the part has arrived or has failed to. */
  readonly load: (name: PartName, done: () => void) => void;
}
