/** More calls than this are never waiting at once. If they were, one might run although it was abandoned. */
const SLOTS = 1024;

/** Numbers calls, and marks those that are abandoned. A busy thread reads no messages, so the marks are shared memory. */
export class Tickets {
  readonly marks: Int32Array;
  #last = 0;

  constructor(marks: Int32Array = new Int32Array(new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT))) {
    this.marks = marks;
  }

  issue(): number {
    return ++this.#last;
  }

  abandon(ticket: number): void {
    Atomics.store(this.marks, ticket % SLOTS, ticket);
  }

  isAbandoned(ticket: number): boolean {
    return Atomics.load(this.marks, ticket % SLOTS) === ticket;
  }
}
