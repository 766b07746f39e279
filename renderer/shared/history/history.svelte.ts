import type { Act, Direction } from '../../../main/contract/history.ts';
import { failureOf, type Wording } from '../../../main/contract/problem.ts';
import { api, edits } from '../state/index.ts';

/** What has just happened. Without a direction, the act was done for the first time. */
interface News {
  direction?: Direction;
  act?: Act;
  problem?: Wording;
}

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])';

export const isInTextField = (): boolean => Boolean(document.activeElement?.matches(TEXT_FIELD));

/** Undo and redo, and the word on what they did. */
class HistoryState {
  news: News | undefined = $state.raw();
  #own?: (direction: Direction) => void;

  async travel(direction: Direction): Promise<void> {
    try {
      this.news = { direction, act: (await edits.make(api[direction]({}))) ?? undefined };
    } catch (error) {
      this.news = { problem: failureOf(error).wording };
    }
  }

  /** From the keyboard or the menu. In a form that is being filled in, it would undo something out of sight. */
  command(direction: Direction): void {
    if (isInTextField()) document.execCommand(direction);
    else if (this.#own) this.#own(direction);
    else if (!document.querySelector('dialog[open] footer .primary')) void this.travel(direction);
  }

  /** Gives the commands to the component that is initialising, for as long as it is shown. */
  takeCommands(own: (direction: Direction) => void): void {
    $effect(() => {
      this.#own = own;
      return () => (this.#own = undefined);
    });
  }
}

export const history = new HistoryState();
