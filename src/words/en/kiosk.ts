export const enKiosk = {
  title: 'Are you still there?',
  countdown: (seconds: number): string =>
    `The game makes way for the next visitor in ${seconds} second${seconds === 1 ? '' : 's'}.`,
  invitation: 'Touch the screen or press a key to play',
  padInvitation: 'Press a button to play',
  subtitle: 'The two-pack solitaire. Moscow, 1992',
  forThisVisit: 'Games are kept for this visit only.',
  welcome: {
    title: 'Welcome! Choose how to begin.',
    lesson: { label: '&Lesson', note: 'Learn to play, step by step' },
    short: { label: '&Short game', note: 'Finish a game that is well begun' },
    easy: { label: 'Easy &game', note: 'A whole game from the deal' },
    plain: 'Just deal',
  },
  takeHome: {
    command: { label: '&Take it home…', help: 'Show a code that opens this game on your phone.' },
    button: '&Take it home',
    title: 'Take it home',
    position: "Point your phone's camera at the code, and this game opens just as it is now.",
    deal: "Point your phone's camera at the code. This game has too many moves to fit, so it opens from the deal.",
    picture: (address: string): string => `QR code for ${address}`,
  },
  visits: {
    command: { label: '&Visits…', help: 'How many people have played at this kiosk, day by day.' },
    title: 'Visits to the kiosk',
    chart: (days: number): string => `Visits a day, for the last ${days} days`,
    periods: ['Today', '30 days', 'In all'],
    rows: ['Visits', 'Minutes a visit', 'Games', 'Wins'],
    export: '&Export CSV',
  },
};
