export const help = {
  rulesTitle: 'Rules',
  commonRules: `# In every game
Undo goes back as far as the deal. If you let cards go home automatically, only those go that can do no harm: both foundations of the suit have reached the rank below, and in Kosynka, from the three up, so have the four of the other colour.

Hint knows only what you know. Review shows whether the game can still be won, and which move lost it. It looks at the hidden cards, as Demo does, so a game that is not over then counts as assisted, and Hint follows the win that was found.

A run of wins is ended by a game that comes to "No more moves", takes an extra pass, or is deleted unfinished. A game that you have merely left does not end it. Undo out of a dead end lifts the loss; Repeat Game does so only if you then win.`,
  keysTitle: 'Keys',
  keys: `# Keyboard
Arrows       Move the cursor, and carry cards
Enter        Pick up, put down; on the pack, draw
Space        Send the card to a foundation
P            Play it to its best place; again: the next
Home, End    First, last face-up card of the column
Esc          Put the cards back (Backspace too)
D            Draw a card, or turn the pack over
1 to 0, W    Go to a column, or to the waste
Alt+U        Undo (Ctrl+Z too); Ctrl+Y is redo
H, F         Hint; finish, if nothing is left to decide
L, R         Look through the waste; read out the table
F2, F3, F10  Save, load, open the menu`,
  pointing: `# Mouse and touch
• Click or tap a card to play it to its best place. Tap it again there, and it goes to its next place instead.
• Or drag it: it goes where you let go, or comes back.
• Double click or right click: send it to a foundation.
• Click the pack to draw, its empty frame to turn it over.

# Gamepad or arcade stick
Stick        Move the cursor; in a name, spell it
A or 1       Play the card; choose
B or 2       Undo; go back
X or 3       Draw; go to the next control
Y or 4       Hint, or finish
Start or 5   Open the menu`,
  storyTitle: 'The story',
  story: `# Moscow, 1992
KOSYNKA was a solitaire for DOS, made wholly in Moscow. Sergey Ryzhkov wrote it, his first solitaire, and Tatjana Ovsjannikova drew its pictures. In English its manual calls it Big Scarf. It needed a PC with an EGA or VGA adapter. A mouse was advised, but a keyboard would do.

# This is a remake
It was made from the manual of revision 1.1, dated 30 June 1992, without sight of the program. Its cards, pictures and sounds are its own. None of them is Tatjana Ovsjannikova's, and the makers of the original had no part in it.

# How the original was sold
It was shareware, in three files: the program, the manual and REGISTER.DOC. Registering cost 15 US dollars, sent to an agent in Oregon. The author did not insist on payment from people in the former Soviet Union: times were hard there, for him too.

# The turn of the pack
Some players allowed no turn of the pack, and some two or three. The program let you choose, but congratulated only a win with one turn at most. So does this one.`,
  version: (version: string): string => `Version ${version}`,
  aboutTitle: 'About',
  aboutPicture: 'The name Kosynka, on a flowered shawl',
  about: `The two-pack solitaire, and Forty Thieves.

The rules are those of KOSYNKA 1.1 by Sergey Ryzhkov, with pictures by Tatjana Ovsjannikova (Moscow, 1992), and of the games guide of Solitaire Till Dawn 2.0.3. Deals are numbered as in PySolFC.

An independent remake, with none of their code, text or art. MIT licence. Made with PixiJS and howler.js.`,
};
