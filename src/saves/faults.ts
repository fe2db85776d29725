import type { IllegalMove } from '../core/record';

/** Why a file, a link or a stored record was refused. The codes are public. */
export type FileFault =
  | IllegalMove
  | { readonly code: 'empty-file' | 'not-a-save' | 'bad-encoding' | 'is-backup' | 'bad-link' }
  | { readonly code: 'cut-short' | 'not-json'; readonly line?: number }
  | { readonly code: 'file-too-large'; readonly depth: number }
  | { readonly code: 'file-too-large'; readonly megabytes: number }
  | { readonly code: 'file-too-large'; readonly tooManyValues: true }
  | { readonly code: 'too-many-moves'; readonly limit: number; readonly inAll?: true }
  | { readonly code: 'bad-link'; readonly limit: number }
  | { readonly code: 'newer-version'; readonly version: number }
  /** `found` is an unknown field that may stand in its place. */
  | { readonly code: 'missing-field' | 'repeated-field'; readonly field: string; readonly found?: string }
  | { readonly code: 'bad-field'; readonly field: string; readonly value: string }
  | { readonly code: 'bad-field'; readonly field: string; readonly length: number; readonly limit: number }
  | { readonly code: 'bad-field'; readonly field: string; readonly entries: number; readonly limit: number }
  | { readonly code: 'unquoted-deal' };
