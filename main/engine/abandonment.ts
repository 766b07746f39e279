// Lets long work that never yields end early, once nobody waits for its answer.
import { appProblems } from './errors/app.ts';

let isAbandoned: (() => boolean) | undefined;

/** It holds for `work` up to its first `await`, after which other work may have the thread. */
export function unlessAbandoned<Result>(test: typeof isAbandoned, work: () => Result): Result {
  isAbandoned = test;
  try {
    stopIfAbandoned();
    return work();
  } finally {
    isAbandoned = undefined;
  }
}

/** A loop that grows with the text calls this now and then, at a point where it leaves nothing half done. */
export function stopIfAbandoned(): void {
  if (isAbandoned?.()) throw appProblems.abandoned();
}
