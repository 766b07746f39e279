/** One line for the user in each language of the app: what went wrong, and what to do next. */
export interface Wording {
  en: string;
  zh: string;
}

/** A `hint` names the option or command to use. Only the command line shows it. */
export interface Hinted extends Wording {
  hint?: string;
}

export const forCommandLine = ({ en, hint }: Hinted): string => (hint ? `${en} ${hint}` : en);

/** A failure that the user can act on. Any other error is a bug. Its `message` is for the command line. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly code: string;
  readonly wording: Wording;

  constructor(code: string, wording: Hinted) {
    super(forCommandLine(wording));
    this.code = code;
    this.wording = { en: wording.en, zh: wording.zh };
  }
}

type Entries = Record<string, (...details: never[]) => Hinted>;
type Catalogue<E extends Entries> = { [Code in keyof E]: (...details: Parameters<E[Code]>) => Problem };

/** Turns a table of wordings into a table of errors to throw, each with its key as its code. */
export function catalogue<E extends Entries>(entries: E): Catalogue<E> {
  const makers = Object.entries(entries).map(([code, word]) => [
    code,
    (...details: never[]) => new Problem(code, word(...details)),
  ]);
  return Object.fromEntries(makers) as Catalogue<E>;
}
