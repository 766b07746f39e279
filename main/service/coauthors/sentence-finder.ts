// Two copies of a book may differ in encoding, line ends or front matter, so a sentence is known by its text.
import { greatest, group } from 'd3-array';
import type { SharedSentence } from '../../engine/formats/shared-work.ts';
import { countSentencesAmong, selectSentences } from '../../store/books.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Book, listBooks, WHOLE_BOOK } from '../books/books.ts';

type Description = Pick<SharedSentence, 'text' | 'repeat'>;

const PROBES = 24;

export class SentenceFinder {
  readonly #texts = new Map<number, string>();
  readonly #starts: Map<string, number[]>;

  constructor(workspace: Workspace, bookId: number) {
    for (const { start, text } of selectSentences(workspace.reader, bookId, WHOLE_BOOK)) this.#texts.set(start, text);
    this.#starts = group(this.#texts.keys(), (start) => this.#texts.get(start) as string);
  }

  describe(start: number): Description {
    const text = this.#texts.get(start) as string;
    return { text, repeat: (this.#starts.get(text) as number[]).indexOf(start) };
  }

  find({ text, repeat }: Description): number | undefined {
    return this.#starts.get(text)?.[repeat];
  }

  /** From all over the book, each the longest of three so that other books are unlikely to have it. */
  probes(): string[] {
    const texts = [...this.#starts.keys()];
    const probes = Array.from({ length: PROBES }, (_, at) => {
      const first = Math.floor((at * texts.length) / PROBES);
      return texts.slice(first, first + 3).reduce((a, b) => (b.length > a.length ? b : a));
    });
    return [...new Set(probes)];
  }
}

/** The book that has the most of them, if it has half. Of equals, one of that name comes first, and then the newest. */
export function findBookByProbes(
  workspace: Workspace,
  { name, probes }: { name: string; probes: string[] },
): Book | undefined {
  const books = listBooks(workspace)
    .map((book) => ({ book, found: countSentencesAmong(workspace.reader, book.id, probes) }))
    .filter(({ found }) => found >= probes.length / 2);
  return greatest(books.reverse(), ({ book, found }) => 2 * found + Number(book.name === name))?.book;
}
