export const enKiosk = {
  title: 'Are you still there?',
  countdown: (seconds: number): string =>
    `The game makes way for the next visitor in ${seconds} second${seconds === 1 ? '' : 's'}.`,
  subtitle: 'The two-pack solitaire. Moscow, 1992',
  forThisVisit: 'Games are kept for this visit only.',
  takeHomeButton: '&Take it home',
  commands: {
    welcome: { label: '&Welcome…', help: 'Choose a language, the lesson, a short game or an easy one.' },
    takeHome: { label: '&Take it home…', help: 'Show a code that opens this game on your phone.' },
    visits: { label: '&Visits…', help: 'How many people have played at this kiosk, day by day.' },
  },
};
