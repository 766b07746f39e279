import { failureOf, type Wording } from '../../../main/contract/problem.ts';
import { Asker } from './service.svelte.ts';

/** The state of something that the user asks for: under way, or failed and why. */
export class Action {
  busy = $state(false);
  problem: Wording | undefined = $state.raw();
  readonly asker = new Asker();

  async run(work: () => Promise<unknown>): Promise<void> {
    this.busy = true;
    this.problem = undefined;
    try {
      await this.asker.ask(work);
    } catch (error) {
      this.problem = failureOf(error).wording;
    } finally {
      this.busy = false;
    }
  }
}
