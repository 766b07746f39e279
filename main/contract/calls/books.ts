import { z } from 'zod';
import type { Book, Chapter, Passage, Preview, ReadParagraph, Span } from '../books.ts';
import { book, call, choice, encoding, handle, id, name, offset, span } from './parts.ts';

/** A file, a member of a folder as `booksInFolder` names it, or text that the page holds. */
const source = z.union([z.object({ handle, member: z.string().optional() }), z.object({ name, text: z.string() })]);
const chapters = z.array(z.object({ start: offset, title: name }));
const view = choice.extend({ changes: z.boolean() });

export const bookCalls = {
  booksInFolder: call('parsing', 'nothing', z.object({ handle })).answers<string[]>(),
  previewBook: call('parsing', 'nothing', z.object({ source, encoding })).answers<Preview>(),
  /** `after` is the book that was added just before it, from the same files. One undo then takes back both. */
  addBook: call('parsing', 'space', z.object({ source, encoding, after: id.optional() })).answers<Book>(),
  renameBook: call('service', 'overview', book.extend({ name })),
  removeBook: call('service', 'space', book),
  restoreBook: call('service', 'overview', book),
  /** Of a removed book, which then can't be brought back. */
  eraseBook: call('service', 'space', book),
  /** The service asks for this itself, and doesn't keep a page waiting for it. */
  freeSpace: call('counting', 'nothing', z.void()),

  chapters: call('service', 'nothing', book).answers<Chapter[]>(),
  setChapters: call('service', 'overview', book.extend({ chapters })),
  passages: call('parsing', 'nothing', book).answers<Passage[]>(),
  setExcluded: call('service', 'overview', book.extend({ span: span.or(z.array(span).min(1)), excluded: z.boolean() })),

  /** Loads a model before the Reader wants it. If that fails, so will the call that wants it. */
  openModel: call('reading', 'nothing', choice),
  /** The span, cut into pieces that are each quick to tag. */
  pages: call('reading', 'nothing', book.extend({ span })).answers<Span[]>(),
  readPage: call('reading', 'nothing', view.extend({ bookId: id, span })).answers<ReadParagraph[]>(),
  findCharacters: call('reading', 'nothing', book.extend({ text: name.min(1) })).answers<Span[]>(),
  tagPassage: call('reading', 'nothing', view.extend({ text: z.string() })).answers<ReadParagraph[]>(),
};

export type BookSource = z.infer<typeof source>;
