import { failureOf, type Wording } from '../../../main/contract/problem.ts';

/**
 * The answer to a question that is asked again whenever the state that it reads changes.
 * The last answer stays until the next one comes, and an answer that was overtaken is dropped.
 * Create it while a component initialises. `ask` returns undefined while there is nothing to ask.
 */
export class Query<Answer> {
  answer: Answer | undefined = $state.raw();
  problem: Wording | undefined = $state.raw();
  busy = $state(true);
  #attempt = $state(0);

  constructor(ask: () => Promise<Answer> | undefined) {
    $effect(() => {
      void this.#attempt;
      let overtaken = false;
      const settle = (answer?: Answer, problem?: Wording): void => {
        if (!overtaken) Object.assign(this, { answer, problem, busy: false });
      };
      this.busy = true;
      Promise.resolve(ask()).then(settle, (error) => settle(undefined, failureOf(error).wording));
      return () => (overtaken = true);
    });
  }

  readonly retry = (): void => {
    this.#attempt += 1;
  };
}
