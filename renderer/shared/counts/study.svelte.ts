import type { KeepTo, Scope, Text, Unit } from '../../../main/contract/calls/counts.ts';
import { Remembered, view, workspace } from '../state/index.ts';
import { t } from './messages.ts';

/** What the user has asked on the Words screen, whose text and scope Style shares. It outlasts a visit to the Reader, and the window. */
class Study {
  readonly tab = new Remembered('words tab', '');
  readonly eitherScript = new Remembered('either script', false);
  readonly keepTo = new Remembered<KeepTo | 'all'>('keep to', 'all');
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
    const keepTo = this.keepTo.value === 'all' ? undefined : this.keepTo.value;
    return { ...view.choice, text: this.text as Text, eitherScript: this.eitherScript.value, keepTo };
  }

  nameOf(text: Text | undefined): string {
    return (text && find(text)?.name) ?? '';
  }

  /** With the part of it that counts, if that is not all. */
  titleOf(text: Text): string {
    const { value } = this.keepTo;
    return value === 'all' ? this.nameOf(text) : t.countedPart(this.nameOf(text), t[value]);
  }

  /** Those that are still in the Library. */
  booksOf(...texts: Text[]): number[] {
    const ids = texts
      .map(find)
      .flatMap((found) => (found && 'parts' in found ? found.parts.map(({ bookId }) => bookId) : found?.id));
    return workspace.books.map(({ id }) => id).filter((id) => ids.includes(id));
  }

  /** Has the query that calls this ask again whenever something has changed that counts depend on. */
  following<Answer>(answer: Answer): Answer {
    void workspace.countsStamp;
    return answer;
  }

  leaveLines(): void {
    this.#linesIn = undefined;
  }

  showTab(name: string): void {
    this.leaveLines();
    this.tab.value = name;
  }

  showLines(search: string, text = this.#linesIn): void {
    this.#linesIn = text;
    this.search.value = search;
    this.tab.value = 'concordance';
    view.show('words');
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

/** Opens the concordance of a search in all of the open book. */
export function showInWords(search: string): void {
  study.keepTo.value = 'all';
  study.showLines(search, view.bookId === undefined ? undefined : { bookId: view.bookId });
}
