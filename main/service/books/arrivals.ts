// A book on its way into the Library: what the user sees of it first.
import { stat } from 'node:fs/promises';
import type { Preview } from '../../contract/books.ts';
import { littleToLearn } from '../../engine/adaption/enough-text.ts';
import { bookNotices } from '../../engine/errors/books.ts';
import { MAX_SURVEYED_CHARACTERS } from '../../engine/formats/limits.ts';
import { versionOf, type FileOrBytes } from '../../engine/formats/read/bytes.ts';
import type { OnProgress } from '../../engine/progress.ts';
import { gapWarning } from '../../engine/text/chapter-gaps.ts';
import { bookWarnings, chaptersOfFile, previewBook, readBook, type ReadBook } from './books.ts';

const PREVIEW_PARAGRAPHS = 5;

/** Reads the files that arrive. The one that was previewed last is mostly the next to be added, so it is kept for that. */
export class Arrivals {
  #last?: { key: string; book: ReadBook };

  async read(file: FileOrBytes, encoding: string | undefined, onProgress: OnProgress): Promise<ReadBook> {
    const stats = typeof file === 'string' ? await stat(file).catch(() => undefined) : undefined;
    const key = stats?.isFile() && JSON.stringify([file, encoding, versionOf(stats)]);
    if (key && key === this.#last?.key) return this.#last.book;
    this.forget();
    const book = await readBook(file, { encoding, takesCorpus: true, onProgress });
    const isSmall = typeof book.text !== 'string' || book.characters <= MAX_SURVEYED_CHARACTERS;
    if (key && isSmall) this.#last = { key, book };
    return book;
  }

  forget(): void {
    this.#last = undefined;
  }
}

/** A very long text is not read through again for what its list of chapters will tell. */
export function previewOf(book: ReadBook, onProgress?: OnProgress): Preview {
  const isSurveyed = book.characters <= MAX_SURVEYED_CHARACTERS;
  const gap = isSurveyed && gapWarning(chaptersOfFile(book, onProgress));
  return {
    encoding: book.encoding,
    characters: book.characters,
    paragraphs: previewBook(book, PREVIEW_PARAGRAPHS),
    warnings: [...bookWarnings({ ...book, pictures: 0, notes: 0 }), ...(gap ? [gap] : [])],
    remarks: [
      ...(book.given ? [bookNotices.wordsKept(book.fileName)] : []),
      ...bookWarnings({ ...book, invalid: 0 }),
      ...(isSurveyed ? littleToLearn(book.fileName, [book]) : []),
    ],
  };
}
