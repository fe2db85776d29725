import type { Answers, Question } from '../solver/questions';
import type { App } from './app';
import { cancelSearch } from './sittings';

/** An answer that came up now would take a key or a click that is meant for something else. */
const isBusy = ({ dialogs, menu, pressed, table, show }: App): boolean =>
  !show &&
  (dialogs.length > 0 || menu !== undefined || pressed === 'table' || (table.keyboard && table.hand.kind !== 'empty'));

/** Gives the answer that has been waiting, if the player is now free for it. */
export function deliverAnswer(app: App): void {
  const deliver = app.search?.deliver;
  if (!deliver || isBusy(app)) return;
  app.search = undefined;
  deliver();
}

/** The table stays in play meanwhile. A move cancels the search, and an answer for another position is dropped. */
export function consult<Kind extends keyof Answers>(
  app: App,
  question: Omit<Question<Kind>, 'game'>,
  caption: string | undefined,
  reply: (answer: Answers[Kind]) => void,
): void {
  cancelSearch(app);
  const cancel = app.host.ask({ ...question, game: app.session.game }, (answer) => {
    if (app.search?.cancel !== cancel) return;
    app.search = { cancel, caption, deliver: () => reply(answer) };
    deliverAnswer(app);
  });
  app.search = { cancel, caption };
}
