export const dos = {
  starting: 'DOS is starting. Skip to the title',
  thanks: 'Thank you for playing KOSYNKA!',
  farewell: `In 1992 it cost 15 dollars to register. This remake is free: if you like it, pass it on to a friend.

Your cards lie just as you left them.`,
  again: 'Press a key or click to play on.',
  touchAgain: 'Touch the screen to play on.',
  padAgain: 'Press a button to play on.',
};
