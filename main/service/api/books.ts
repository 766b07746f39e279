import { excludePassage, includePassage, listChapters, setChapters } from '../books-outline.ts';
import { removeBook, renameBook } from '../books.ts';
import type { BookSource } from '../contract/requests.ts';
import type { BookPlace } from '../reading/arrivals.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods =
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

export function bookHandlers({ workspace, places, reading }: Context): Handlers<Methods> {
  const placeOf = async (source: BookSource): Promise<BookPlace> =>
    'handle' in source ? { path: await places.sourcePath(source.handle) } : source;

  return {
    previewBook: async ({ source, encoding }) => reading.remote.preview({ ...(await placeOf(source)), encoding }),
    addBook: async ({ source, encoding }) => reading.remote.add({ ...(await placeOf(source)), encoding }),
    renameBook: ({ bookId, name }) => renameBook(workspace, bookId, name),
    removeBook: ({ bookId }) => removeBook(workspace, bookId),

    chapters: ({ bookId }) => listChapters(workspace, bookId),
    setChapters: ({ bookId, chapters }) => setChapters(workspace, bookId, chapters),
    passages: ({ bookId }) => reading.remote.passages(bookId),
    setExcluded: ({ bookId, span, excluded }) => (excluded ? excludePassage : includePassage)(workspace, bookId, span),

    pages: ({ bookId, span }) => reading.remote.pages(bookId, span),
    readPage: (request) => reading.remote.readPage(request),
    tagPassage: (request) => reading.remote.tagPassage(request),
  };
}
