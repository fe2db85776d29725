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
  history: `Sergey Ryzhkov wrote KOSYNKA, a solitaire for DOS, and Tatjana Ovsjannikova drew its pictures. It was sold as shareware, for 15 US dollars.

The name means a headscarf: the columns make a triangle, like a scarf folded in half.

This is a remake from its manual. The cards and pictures here are its own, and not those of 1992.`,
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
    reset: '&Reset the game',
  },
  visits: {
    title: 'Visits to the kiosk',
    chart: (days: number): string => `Visits a day, for the last ${days} days`,
    periods: (days: number): string[] => ['Today', `${days} days`, 'In all'],
    rows: { visits: 'Visits', minutes: 'Minutes a visit', games: 'Games', wins: 'Wins' },
    export: '&Export CSV',
  },
};
