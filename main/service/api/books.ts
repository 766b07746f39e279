import { basename } from 'node:path';
import type { BookSource } from '../../contract/requests.ts';
import { exportProblems } from '../../engine/errors/exports.ts';
import { fileProblems } from '../../engine/errors/files.ts';
import { findBookFiles } from '../../engine/formats/folders.ts';
import { excludePassage, includePassage, listChapters, setChapters } from '../books-outline.ts';
import { renameBook } from '../books.ts';
import type { BookPlace } from '../reading/arrivals.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods =
  | 'booksInFolder'
  | 'previewBook'
  | 'addBook'
  | 'renameBook'
  | 'removeBook'
  | 'chapters'
  | 'setChapters'
  | 'passages'
  | 'setExcluded'
  | 'pages'
  | 'readPage'
  | 'tagPassage';

export function bookHandlers({ workspace, places, reading, counting }: Context): Handlers<Methods> {
  async function placeOf(source: BookSource): Promise<BookPlace> {
    if (!('handle' in source)) return source;
    const path = await places.sourcePath(source.handle);
    if (source.member === undefined) return { path };
    // A member is looked up, never joined to the path, so that a page can't leave the folder.
    const found = (await findBookFiles([path])).books.find(({ relativePath }) => relativePath === source.member);
    if (!found) throw fileProblems.fileMissing(source.member);
    return { path: found.input };
  }

  return {
    async booksInFolder({ handle }) {
      const path = await places.sourcePath(handle);
      const { books } = await findBookFiles([path]);
      if (books.length === 0) throw exportProblems.noBooksFound(basename(path));
      return books.map(({ relativePath }) => relativePath);
    },
    previewBook: async ({ source, encoding }) => reading.remote.preview({ ...(await placeOf(source)), encoding }),
    addBook: async ({ source, encoding }) => reading.remote.add({ ...(await placeOf(source)), encoding }),
    renameBook: ({ bookId, name }) => renameBook(workspace, bookId, name),
    removeBook: ({ bookId }) => counting.remote.removeBook(bookId),

    chapters: ({ bookId }) => listChapters(workspace, bookId),
    setChapters: ({ bookId, chapters }) => setChapters(workspace, bookId, chapters),
    passages: ({ bookId }) => reading.remote.passages(bookId),
    setExcluded: ({ bookId, span, excluded }) => (excluded ? excludePassage : includePassage)(workspace, bookId, span),

    pages: ({ bookId, span }) => reading.remote.pages(bookId, span),
    readPage: (request) => reading.remote.readPage(request),
    tagPassage: (request) => reading.remote.tagPassage(request),
  };
}
