import { z } from 'zod';
import { DICTIONARY_FORMATS } from '../engine/formats/write/dictionary.ts';
import { choice, encoding, handle, id, name, offset, page, span } from './request-parts.ts';

const word = name.min(1);
const place = z.object({ sentence: offset, start: offset });
const fix = z.object({ text: word, pins: z.array(span.extend({ tag: word.optional() })).min(1) });
const book = z.object({ bookId: id });
const reading = choice.extend(book.shape);
const dictionaryFile = z.object({ handle, model: name, encoding });

export const correctionRequests = {
  readSentence: reading.extend({ sentence: offset }),
  /** `origin` is the occurrence that the user is looking at. */
  occurrences: reading.extend({ fix, origin: place }),
  applyFix: book.extend({ fix, places: z.array(place).min(1) }),
  undoFix: book,
  redoFix: book,
  removeFix: z.object({ id }),
  fixes: book,
  doubts: reading,

  dictionary: z.object({ search: name, ...page }),
  saveEntry: z.object({
    model: name,
    entry: z.object({ word: name, tag: name.optional(), force: z.boolean() }),
    replaces: z.object({ word, reject: z.boolean() }).optional(),
  }),
  rejectWord: z.object({ word }),
  /** Takes it out of the dictionary, or off the rejected words. */
  forgetWord: z.object({ word }),
  clearDictionary: z.object({}),
  previewDictionary: dictionaryFile,
  importDictionary: dictionaryFile,
  exportDictionary: z.object({ destination: handle, format: z.enum(DICTIONARY_FORMATS) }),

  learnedWords: z.object({
    model: name,
    search: name,
    verdict: z.enum(['open', 'accepted', 'rejected']).optional(),
    ...page,
  }),
  examples: reading.extend({ word }),
};
