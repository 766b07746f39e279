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
  readonly #reserved = new Map<string, (file: SourceHandle) => unknown>();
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

  /** Files of Jianjin's own kinds go to `receive`, whatever the screen. */
  reserve(extension: string, receive: (file: SourceHandle) => unknown): void {
    this.#reserved.set(extension, receive);
  }

  drop(data: DataTransfer): Promise<void> {
    const { target } = this;
    return this.#hand(host.receiveDrop(data), async (sources) => {
      const others: SourceHandle[] = [];
      for (const source of sources) {
        const receive = this.#reserved.get(source.name.slice(source.name.lastIndexOf('.') + 1).toLowerCase());
        if (receive && source.kind === 'file') await receive(source);
        else others.push(source);
      }
      if (others.length > 0) await target.receive(others);
    });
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
