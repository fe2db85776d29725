import { putBack } from '../../table/hand';
import type { App } from '../app';
import { explainNoHint } from './dead-end';
import { pointOut } from './help';

/** It always ends in a move, or in a verdict with ways on. */
export function giveHint(app: App): void {
  const { advice } = app.words;
  putBack(app.table);
  app.advisor.ask({ kind: 'hint' }, advice.thinking, (hint) =>
    hint ? pointOut(app, hint.move, advice.reasons[hint.reason]) : explainNoHint(app),
  );
}
