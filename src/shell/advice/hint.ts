import type { Hint } from '../../solver/hint';
import { putBack } from '../../table/hand';
import { PURPOSE_WORDS } from '../../words/hint';
import type { App } from '../app';
import { cardSign } from '../format';
import { explainNoHint } from './dead-end';
import { pointOut } from './help';

function explain(app: App, { reason, purpose }: Hint): string {
  if (!purpose) return app.words.advice.reasons[reason];
  const words = PURPOSE_WORDS[app.options.language];
  return 'card' in purpose ? words[purpose.kind](cardSign(app, purpose.card)) : words[purpose.kind](purpose.column);
}

/** It always ends in a move, or in a verdict with ways on. */
export function giveHint(app: App): void {
  const { advice } = app.words;
  putBack(app.table);
  app.advisor.ask({ kind: 'hint' }, advice.thinking, (hint) =>
    hint ? pointOut(app, hint.move, explain(app, hint)) : explainNoHint(app),
  );
}
