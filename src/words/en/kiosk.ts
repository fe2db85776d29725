export const kiosk = {
  title: 'Are you still there?',
  countdown: (seconds: number): string =>
    `The game makes way for the next visitor in ${seconds} second${seconds === 1 ? '' : 's'}.`,
  forThisVisit: 'Games are kept for this visit only.',
  takeHomeButton: '&Take it home',
  invitation: 'Touch the screen or press a key to play',
  padInvitation: 'Press a button to play',
  name: 'Kosynka',
  historyTitle: 'Moscow, 1992',
  history: `Sergey Ryzhkov wrote a solitaire for DOS, Tatjana Ovsjannikova drew its cards, and KOSYNKA went out into the world as shareware.

The name means a headscarf: the columns make a triangle, like a scarf folded in half. This is the Big Scarf, played with two packs.

The only prize was the congratulations. It still is.`,
  welcome: {
    title: 'Welcome! Choose how to begin.',
    lesson: { label: '&Lesson', note: 'Learn to play, step by step' },
    short: { label: '&Short game', note: 'Finish a game that is well begun' },
    easy: { label: 'Easy &game', note: 'A whole game, from the deal' },
    plain: '&Just deal',
  },
  takeHome: {
    title: 'Take it home',
    position: "Point your phone's camera at the code, and this game opens just as it is now.",
    deal: "Point your phone's camera at the code. This game has too many moves to fit, so it opens from the deal.",
    again: "Point your phone's camera at the code, and play this deal again from the start.",
    picture: (address: string): string => `QR code for ${address}`,
  },
  staff: {
    prompt: 'Staff only: enter the PIN',
    erase: '&Erase',
    entered: (digits: number): string => `Digits entered: ${digits}`,
    wait: (seconds: number): string => `Wrong PIN. Wait ${seconds} s.`,
    title: 'For staff',
    reset: '&Reset',
  },
  visits: {
    title: 'Visits to the kiosk',
    chart: (days: number): string => `Visits a day, for the last ${days} days`,
    periods: (days: number): string[] => ['Today', `${days} days`, 'In all'],
    rows: { visits: 'Visits', minutes: 'Minutes a visit', games: 'Games', wins: 'Wins' },
    export: '&Export CSV',
  },
};
