/** howler without its spatial plug-in. */
declare module 'howler/src/howler.core.js' {
  export { Howl, Howler } from 'howler';
}
