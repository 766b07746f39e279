import { basename } from 'node:path';
import type { bookCalls, BookSource } from '../../contract/calls/books.ts';
import { exportProblems } from '../../engine/errors/exports.ts';
import { joinAdditions } from '../../store/history.ts';
import type { Contexts, Handlers } from '../rpc/context.ts';
import { previewOf } from './arrivals.ts';
import { addBook, bookSentences, readBook, type ReadBook, removeBook, renameBook } from './books.ts';
import { findCharacters } from './find.ts';
import { excludePassage, includePassage, listChapters, setChapters } from './outline.ts';
import { listPassages } from './passages.ts';
import { pagesOf } from './reader.ts';
import { eraseBook, freeSpace, restoreBook } from './removal.ts';

async function read(
  source: BookSource,
  encoding: string | undefined,
  { handles, folders }: Contexts['reading'],
): Promise<ReadBook> {
  const options = { encoding, takesCorpus: true };
  if (!('handle' in source)) return readBook({ name: source.name, bytes: Buffer.from(source.text) }, options);
  const path = await handles.sourcePath(source.handle);
  return readBook(source.member === undefined ? path : await folders.pathOf(path, source.member), options);
}

export const bookHandlers: Handlers<typeof bookCalls> = {
  async booksInFolder({ handle }, { handles, folders }) {
    const path = await handles.sourcePath(handle);
    const books = await folders.list(path);
    if (books.length === 0) throw exportProblems.noBooksFound(basename(path));
    return books;
  },
  previewBook: async ({ source, encoding }, context) => previewOf(await read(source, encoding, context)),
  async addBook({ source, encoding, after }, context) {
    const book = addBook(context.workspace, await read(source, encoding, context));
    if (after) context.workspace.write((db) => joinAdditions(db, [after, book.id]));
    return book;
  },
  renameBook: ({ bookId, name }, { workspace }) => renameBook(workspace, bookId, name),
  removeBook: ({ bookId }, { workspace }) => removeBook(workspace, bookId),
  restoreBook: ({ bookId }, { workspace }) => restoreBook(workspace, bookId),
  eraseBook: ({ bookId }, { workspace }) => eraseBook(workspace, bookId),
  freeSpace: (_, { workspace }) => freeSpace(workspace),

  chapters: ({ bookId }, { workspace }) => listChapters(workspace, bookId),
  setChapters: ({ bookId, chapters }, { workspace }) => setChapters(workspace, bookId, chapters),
  passages: ({ bookId }, { workspace }) => listPassages(workspace, bookId),
  setExcluded: ({ bookId, span, excluded }, { workspace }) =>
    (excluded ? excludePassage : includePassage)(workspace, bookId, span),

  pages: ({ bookId, span }, { workspace }) => pagesOf(bookSentences(workspace, bookId, span)),
  readPage: (request, { reader }) => reader.readPage(request),
  findCharacters: ({ bookId, text }, { workspace }) => findCharacters(bookSentences(workspace, bookId), text),
  tagPassage: (request, { reader }) => reader.tagPassage(request),
};
