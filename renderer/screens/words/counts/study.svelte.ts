import type { Scope, Text, Unit } from '../../../../main/contract/calls/counts.ts';
import { Remembered, view, workspace } from '../../../shared/index.ts';

/** What the user has asked on the Words screen. It outlasts a visit to the Reader, and the window. */
class Study {
  readonly tab = new Remembered('words tab', '');
  readonly eitherScript = new Remembered('either script', false);
  readonly unit = new Remembered<Unit>('unit', 'word');
  readonly only = new Remembered('only', '');
  readonly list = new Remembered('word list', '');
  readonly search = new Remembered('search', '');
  readonly #subcorpus = new Remembered<Text | null>('subcorpus', null);
  readonly #reference = new Remembered<Text | null>('reference', null);
  /** The text of a keyword's lines, if that is the one compared with. It holds until the user leaves them. */
  #linesIn: Text | undefined = $state.raw();
  // Each stays the same object when the overview is loaded again, so that a query that reads it is not asked again.
  readonly #existingSubcorpus = $derived(existing(this.#subcorpus.value));
  readonly #existingReference = $derived(existing(this.#reference.value));

  /** The chosen subcorpus, or else the book that is open in the Reader. */
  get text(): Text | undefined {
    const chosen = existing(this.#linesIn ?? null) ?? this.#existingSubcorpus;
    return chosen ?? (view.bookId === undefined ? undefined : { bookId: view.bookId });
  }

  set text(text: Text | undefined) {
    // A whole is counted as its parts were, and every text under the model that the user chose.
    const keepModel = view.isModelChosen || this.#existingSubcorpus !== undefined;
    this.#linesIn = undefined;
    this.#subcorpus.value = text && 'subcorpusId' in text ? text : null;
    if (text && 'bookId' in text) view.chooseBook(text.bookId, { keepModel });
  }

  get reference(): Text | undefined {
    return this.#existingReference;
  }

  set reference(text: Text | undefined) {
    this.#reference.value = text ?? null;
  }

  /** Only tabs read this, and they are shown only while there is a text. */
  get scope(): Scope {
    return { ...view.choice, text: this.text as Text, eitherScript: this.eitherScript.value };
  }

  nameOf(text: Text | undefined): string {
    return (text && find(text)?.name) ?? '';
  }

  /** Those that are still in the Library. */
  booksOf(text: Text): number[] {
    const found = find(text);
    const ids = found && 'parts' in found ? found.parts.map(({ bookId }) => bookId) : [found?.id];
    return workspace.books.map(({ id }) => id).filter((id) => ids.includes(id));
  }

  /** Has the query that calls this ask again whenever something has changed that counts depend on. */
  following<Answer>(answer: Answer): Answer {
    void workspace.countsStamp;
    return answer;
  }

  showTab(name: string): void {
    this.#linesIn = undefined;
    this.tab.value = name;
  }

  showLines(search: string, text = this.#linesIn): void {
    this.#linesIn = text;
    this.search.value = search;
    this.tab.value = 'concordance';
  }
}

function find(text: Text): (typeof workspace.books | typeof workspace.subcorpora)[number] | undefined {
  if ('bookId' in text) return workspace.books.find(({ id }) => id === text.bookId);
  return workspace.subcorpora.find(({ id }) => id === text.subcorpusId);
}

function existing(text: Text | null): Text | undefined {
  return text && find(text) ? text : undefined;
}

export const study = new Study();
