const NOTICE_ACTIONS = 6;

interface Entry {
  readonly text: string;
  actionsLeft: number;
}

/** Owns what the status line has been told to say. */
export class Messages {
  #message: Entry | undefined;
  #notice: Entry | undefined;

  /** Lasts until the player's next action. */
  get message(): string | undefined {
    return this.#message?.actionsLeft ? this.#message.text : undefined;
  }

  /** Outlasts several actions, so that a fast player sees it too. */
  get notice(): string | undefined {
    return this.#notice?.actionsLeft ? this.#notice.text : undefined;
  }

  setMessage(text: string | undefined): void {
    this.#message = text === undefined ? undefined : { text, actionsLeft: 1 };
  }

  setNotice(text: string): void {
    this.#notice = { text, actionsLeft: NOTICE_ACTIONS };
    this.#message = undefined;
  }

  /** Runs an action of the player's. If it returns true, what was said before it grows one action older. */
  countAction(action: () => boolean): boolean {
    const earlier = [this.#message, this.#notice];
    const isUsed = action();
    for (const entry of earlier) if (isUsed && entry?.actionsLeft) entry.actionsLeft--;
    return isUsed;
  }
}
