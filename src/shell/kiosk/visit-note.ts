import { type TextPart, text } from '../../widgets/dialog';
import type { App } from '../app';

/** For a dialog of kept games, as a kiosk drops them at the reset. */
export const visitNote = (app: App): TextPart[] => (app.kiosk ? [text(app.words.kiosk.forThisVisit, true)] : []);
