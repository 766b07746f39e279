import { SvelteSet } from 'svelte/reactivity';
import { type Failure, failureOf, type Wording } from '../../../main/contract/problem.ts';
import { Asker } from './service.svelte.ts';

/** Those that are on show, and that the user stopped. */
export const stoppedQueries = new SvelteSet<Query<unknown>>();

/**
 * The answer to a question that is asked again whenever the state that it reads changes.
 * The last answer stays until the next one comes. A question that is overtaken is abandoned, and its answer dropped.
 * Create it while a component initialises. `ask` returns undefined while there is nothing to ask.
 */
export class Query<Answer> {
  answer: Answer | undefined = $state.raw();
  problem: Wording | undefined = $state.raw();
  busy = $state(true);
  #attempt = $state(0);
  #asker: Asker | undefined = $state.raw();
  /** How far the question has come, if the service tells. */
  readonly fraction = $derived(this.#asker?.fraction);

  constructor(ask: () => Promise<Answer> | undefined) {
    $effect(() => {
      void this.#attempt;
      const asker = new Asker();
      let isAwaited = true;
      const settle = (answer?: Answer, failure?: Failure): void => {
        if (!isAwaited) return;
        isAwaited = false;
        Object.assign(this, { answer, problem: failure?.wording, busy: false });
        if (failure?.code === 'abandoned') stoppedQueries.add(this);
      };
      this.busy = true;
      this.#asker = asker;
      asker.ask(ask).then(settle, (error) => settle(undefined, failureOf(error)));
      return () => {
        if (isAwaited) asker.abandon();
        isAwaited = false;
        stoppedQueries.delete(this);
      };
    });
  }

  readonly retry = (): void => {
    this.#attempt += 1;
  };
}
