import type { Failure, Wording } from '../../../main/contract/problem.ts';

/** A failure in the host that the user can act on. */
export class HostError extends Error {
  readonly code: string;
  readonly wording: Wording;

  constructor({ code, wording }: Failure) {
    super(wording.en);
    this.code = code;
    this.wording = wording;
  }
}
