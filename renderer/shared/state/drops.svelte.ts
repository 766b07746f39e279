import type { SourceHandle, SourceRequest } from '../../../main/contract/host.ts';
import { host } from '../host/index.ts';
import { Action } from './action.svelte.ts';

interface DropTarget {
  /** Says what dropping will do. */
  invitation: () => string;
  receive: (sources: SourceHandle[]) => unknown;
}

/** Files dropped anywhere in the window go to the target that was mounted last. */
class Drops {
  #targets: DropTarget[] = [];
  readonly receiving = new Action();

  get target(): DropTarget {
    return this.#targets[this.#targets.length - 1];
  }

  /** Call it while a component initialises. It holds until the component is gone. */
  accept(target: DropTarget): void {
    $effect.pre(() => {
      this.#targets.push(target);
      return () => (this.#targets = this.#targets.filter((each) => each !== target));
    });
  }

  drop(data: DataTransfer): Promise<void> {
    return this.#hand(host.receiveDrop(data), this.target.receive);
  }

  /** As dropping, by way of the system's dialog. */
  choose(request: SourceRequest, receive = this.target.receive): Promise<void> {
    return this.#hand(host.chooseSources(request), receive);
  }

  #hand(arriving: Promise<SourceHandle[]>, receive: DropTarget['receive']): Promise<void> {
    return this.receiving.run(async () => {
      const sources = await arriving;
      if (sources.length > 0) await receive(sources);
    });
  }
}

export const drops = new Drops();
