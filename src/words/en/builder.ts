/** Why a photograph was not added. */
export type PhotographFault =
  | { readonly code: 'unreadable' }
  | { readonly code: 'full'; readonly most: number }
  | { readonly code: 'large-file'; readonly megabytes: number }
  | { readonly code: 'many-pixels'; readonly width: number; readonly height: number; readonly megapixels: number };

function photographFault(fault: PhotographFault): string {
  switch (fault.code) {
    case 'unreadable':
      return 'It is damaged, or not a picture that this browser can read. Save it as a JPEG or a PNG.';
    case 'full':
      return `The show holds ${fault.most} pictures.`;
    case 'large-file':
      return `It is larger than ${fault.megabytes} MB. Save a smaller copy.`;
    case 'many-pixels':
      return `It is ${fault.width}×${fault.height} pixels, and the limit is ${fault.megapixels} megapixels. Save a smaller copy.`;
  }
}

/** The page on which a curator makes an exhibit. */
export const builder = {
  heading: 'Make a Kosynka exhibit',
  introduction:
    'Fill in what you like, and save the exhibit as one file that runs from a USB stick. Nothing is sent anywhere. This browser keeps your draft.',
  open: 'Open an exhibit…',
  clear: 'Start afresh',
  savePage: 'Save the exhibit',
  saveFile: 'Save as JSON, for a website',
  up: 'Earlier',
  down: 'Later',
  remove: 'Remove',
  undo: 'Undo',
  languageNames: { en: 'English', ru: 'Russian' },
  inLanguage: { en: 'English, or your own language', ru: 'Russian' },
  title: {
    heading: 'Title',
    note: 'One line, for the show and the welcome. Any text may be in Polish, French or another language with Latin letters. If you fill in only one language, all visitors see that.',
  },
  pages: {
    heading: 'Pages',
    note: (most: number): string => `Up to ${most} pages of text for the show, of about 90 words each.`,
    name: (number: number): string => `Page ${number}`,
    add: 'Add a page',
  },
  pictures: {
    heading: 'Pictures',
    note: (most: number, { megabytes, megapixels }: { megabytes: number; megapixels: number }): string =>
      `Up to ${most} photographs, each up to ${megabytes} MB and ${megapixels} megapixels. They are redrawn in the game's 16 colours.`,
    name: (number: number): string => `Picture ${number}`,
    caption: (lines: number, columns: number): string => `Caption: up to ${lines} lines of ${columns} characters.`,
    add: 'Add photographs…',
    working: (file: string): string => `Redrawing ${file}…`,
    refused: (file: string, fault: PhotographFault): string => `${file} was not added. ${photographFault(fault)}`,
  },
  scenes: {
    heading: 'Order of the show',
    note: 'The show runs while nobody plays.',
    names: {
      dos: 'DOS prompt',
      title: 'Title picture',
      pages: 'Your pages',
      pictures: 'Your pictures',
      history: 'History of the game',
      game: 'A game that plays itself',
    },
  },
  offer: {
    heading: 'On offer',
    languages: 'Languages of the game',
    variants: 'Games',
    slots: 'Visitors may save and load a game during their visit',
  },
  options: {
    heading: 'Looks and options',
    note: 'Every visitor starts with these. Lock one, and visitors can neither see nor change it.',
    variant: 'First game',
    language: 'First language',
    mode: { label: 'Mode', values: { modern: 'Modern', 1992: 'As in 1992' } },
    usual: 'As usual',
    lock: 'Lock',
  },
  kiosk: {
    heading: 'The kiosk',
    idleSeconds: {
      label: 'Idle time, in seconds',
      note: 'After this long without play, the game counts down from ten and makes way for the next visitor.',
    },
    staffPin: {
      label: 'Staff PIN',
      note: 'With 4 to 8 digits here, hold a top corner for 3 seconds to see the visits, set the volume or reset the game. It keeps out visitors, but anyone who has the file can read it.',
    },
    home: {
      label: 'Address of the game on the web',
      note: 'If you have one, visitors get a QR code to take their game home.',
    },
  },
  preview: {
    title: 'The kiosk, as visitors will see it',
    playAll: 'Play the whole show',
    showing: (name: string): string => `Showing: ${name}.`,
    showingAll: 'Click the picture to play as a visitor.',
  },
  savedPage: (file: string): string =>
    `Look for ${file} among your downloads. Copy it to the exhibit's computer, and open it there in a browser.`,
  savedFile: (file: string): string => `Look for ${file} among your downloads. It is for "kosynka export --config".`,
  notSaved: 'Nothing was saved. First mend what is marked in red.',
  notKept: 'This browser will not keep your draft. Save the exhibit before you close the page.',
  cleared: 'The form is empty again.',
  removed: (name: string): string => `${name} was removed.`,
  opened: (file: string): string => `${file} is open.`,
  openedInPart: (file: string, mistakes: string): string =>
    `${file} is open, but it has mistakes. What the form cannot hold was left out.\n${mistakes}`,
  notOpened: (file: string, reason: string): string => `${file} was not opened, and your draft is as it was. ${reason}`,
  openFault: (fault: 'too-large' | 'no-exhibit' | 'unreadable', megabytes: number): string =>
    ({
      'too-large': `It is larger than ${megabytes} MB.`,
      'no-exhibit': 'It is a web page with no exhibit in it.',
      unreadable: 'The browser could not read it.',
    })[fault],
};
