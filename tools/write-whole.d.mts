export function writeWhole(path: string, contents: string | Uint8Array): Promise<void>;
