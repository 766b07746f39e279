import { failureOf, type Wording } from '../../../main/contract/problem.ts';

/** The state of something that the user asks for: under way, or failed and why. */
export class Action {
  busy = $state(false);
  problem: Wording | undefined = $state.raw();

  async run(work: () => Promise<unknown>): Promise<void> {
    this.busy = true;
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = failureOf(error).wording;
    } finally {
      this.busy = false;
    }
  }
}
