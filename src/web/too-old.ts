// Tells the player of a browser that is too old. The game's own page also runs this file as a script of its own, for
// the browsers that cannot parse the game, so it must keep to what those can.

const SENTENCE = 'This browser is too old for Kosynka, which needs Chrome 109, Firefox 115, Safari 16.4 or later.';

/** It lacks one of the newest things that the game uses. */
export const IS_TOO_OLD =
  typeof document !== 'undefined' &&
  !('adoptedStyleSheets' in document && 'findLast' in [] && 'timeout' in AbortSignal);

function showSentence(): void {
  const games = document.getElementsByTagName('kosynka-game');
  for (let index = 0; index < games.length; index++) (games[index] as Element).textContent = SENTENCE;
}

if (IS_TOO_OLD) {
  showSentence();
  document.addEventListener('DOMContentLoaded', showSentence);
}
