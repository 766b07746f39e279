import type { Tickets } from './tickets.ts';

/** A wait is pointed out once it is this long. */
const SLOW_MS = 400;

/** The questions that one page has put to a thread, and still waits for. */
export class OpenQuestions {
  readonly #tickets: Tickets;
  readonly #onSlow: (isSlow: boolean) => void;
  /** By ticket, the page's own number for whatever asked. */
  readonly #askers = new Map<number, unknown>();
  #timer?: NodeJS.Timeout;

  constructor(tickets: Tickets, onSlow: (isSlow: boolean) => void) {
    this.#tickets = tickets;
    this.#onSlow = onSlow;
  }

  async ask<Answer>(asker: unknown, answer: (ticket: number) => Promise<Answer>): Promise<Answer> {
    const ticket = this.#tickets.issue();
    if (this.#askers.size === 0) this.#timer = setTimeout(() => this.#onSlow(true), SLOW_MS);
    this.#askers.set(ticket, asker);
    try {
      return await answer(ticket);
    } finally {
      this.#askers.delete(ticket);
      if (this.#askers.size === 0) {
        clearTimeout(this.#timer);
        this.#onSlow(false);
      }
    }
  }

  askerOf(ticket: number): unknown {
    return this.#askers.get(ticket);
  }

  /** Those of one asker, or else all. Each fails as soon as the thread notices. */
  abandon(asker?: unknown): void {
    for (const [ticket, own] of this.#askers) if (!asker || own === asker) this.#tickets.abandon(ticket);
  }
}
