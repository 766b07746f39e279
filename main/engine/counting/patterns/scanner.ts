import type { Spot } from '../../errors/patterns.ts';

/** Reads a search from left to right, past white space. */
export class Scanner {
  readonly search: string;
  #at = 0;

  constructor(search: string) {
    this.search = search;
  }

  /** Where the next thing begins. */
  get spot(): Spot {
    this.#at += (/^\s*/.exec(this.search.slice(this.#at)) as string[])[0].length;
    return { search: this.search, at: this.#at };
  }

  /** `expression` starts with ^. */
  peek(expression: RegExp): RegExpExecArray | null {
    return expression.exec(this.search.slice(this.spot.at));
  }

  take(expression: RegExp): RegExpExecArray | null {
    const match = this.peek(expression);
    this.#at += match?.[0].length ?? 0;
    return match;
  }

  /** What has been taken from a spot on. */
  since({ at }: Spot): string {
    return this.search.slice(at, this.#at).trim();
  }
}
