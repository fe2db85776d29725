import { redoMove, rewind } from '../../core/game';
import type { App } from '../app';
import { MOVE_MS, PlaybackLayer, pauseAfter } from './playback';

class ReplayLayer extends PlaybackLayer {
  constructor(app: App) {
    super(app, rewind(app.session.game, 0), app.words.advice.replay);
    this.stepIn(2 * MOVE_MS);
  }

  protected step(): void {
    if (this.board.game.movesMade >= this.app.session.game.movesMade) this.stop();
    else {
      this.show(redoMove(this.board.game));
      this.stepIn(pauseAfter(this.board.game));
    }
  }

  protected stop(): void {
    this.app.layers.remove(this);
  }
}

export const startReplay = (app: App): void => app.layers.push(new ReplayLayer(app));
