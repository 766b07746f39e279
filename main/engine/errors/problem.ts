/** One line for the user in each language of the app: what went wrong, and what to do next. */
export interface Wording {
  en: string;
  zh: string;
}

/** A failure that the user can act on. Any other error is a bug. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly code: string;
  readonly wording: Wording;

  constructor(code: string, wording: Wording) {
    super(wording.en);
    this.code = code;
    this.wording = wording;
  }
}

type Entries = Record<string, (...details: never[]) => Wording>;
type Catalogue<E extends Entries> = { [Code in keyof E]: (...details: Parameters<E[Code]>) => Problem };

/** Turns a table of wordings into a table of errors to throw, each with its key as its code. */
export function catalogue<E extends Entries>(entries: E): Catalogue<E> {
  const makers = Object.entries(entries).map(([code, word]) => [
    code,
    (...details: never[]) => new Problem(code, word(...details)),
  ]);
  return Object.fromEntries(makers) as Catalogue<E>;
}
