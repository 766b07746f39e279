import { z } from 'zod';
import { DICTIONARY_FORMATS } from '../../engine/formats/write/dictionary.ts';
import type {
  DictionaryPreview,
  Doubt,
  EntryList,
  JudgedWord,
  OccurrenceGroup,
  SentenceReading,
  StoredCorrection,
} from '../corrections.ts';
import type { MarkedWord } from '../results.ts';
import { book, byId, call, encoding, handle, name, offset, page, reading, span } from './parts.ts';

const word = name.min(1);
const site = z.object({ sentence: offset, start: offset });
const correction = z.object({ text: word, correctedWords: z.array(span.extend({ tag: word.optional() })).min(1) });
/** `origin` is the occurrence that the user is looking at. */
const proposal = reading.extend({ correction, origin: site });
const search = z.object({ search: name, ...page });
/** Whose tags count. Without a domain type, the model's last. */
const tagsOf = { model: name, domain: name.optional() };
const learned = search.extend({ ...tagsOf, verdict: z.enum(['open', 'accepted', 'rejected']).optional() });
const column = z.object({ role: z.enum(['word', 'tag', 'force', 'ignored', 'unclear']), tag: name.optional() });
const layout = z.object({ used: z.boolean(), firstLine: offset, columns: z.array(column) });
const file = z.object({ handle, ...tagsOf, encoding, layouts: z.array(layout).optional() });
const entryChange = z.object({
  ...tagsOf,
  entry: z.object({ word: name, tag: name.optional(), force: z.boolean() }),
  replaces: z.object({ word, reject: z.boolean() }).optional(),
});

export const correctionCalls = {
  readSentence: call('reading', 'nothing', reading.extend({ sentence: offset })).answers<SentenceReading>(),
  occurrences: call('reading', 'nothing', proposal).answers<OccurrenceGroup[]>(),
  /** It answers with the id of its act, as `skipDoubt` does. */
  applyCorrection: call(
    'reading',
    'overview',
    book.extend({ correction, sites: z.array(site).min(1) }),
  ).answers<number>(),
  removeCorrection: call('service', 'overview', byId),
  /** The oldest first. */
  corrections: call('service', 'nothing', book).answers<StoredCorrection[]>(),
  doubts: call('counting', 'nothing', reading).answers<Doubt[]>(),
  skipDoubt: call('service', 'overview', book.extend({ words: z.array(word).min(1) })).answers<number>(),
  skippedDoubts: call('service', 'nothing', book).answers<number>(),
  /** Puts the skipped questions back in the queue. */
  askAgain: call('service', 'overview', book),

  dictionary: call('reading', 'nothing', search).answers<EntryList>(),
  saveEntry: call('reading', 'overview', entryChange),
  rejectWord: call('reading', 'overview', z.object({ word })),
  /** Takes it out of the dictionary, or off the rejected words. */
  forgetWord: call('reading', 'overview', z.object({ word })),
  clearDictionary: call('reading', 'overview', z.object({})),
  previewDictionary: call('parsing', 'nothing', file).answers<DictionaryPreview>(),
  importDictionary: call('parsing', 'overview', file),
  exportDictionary: call('reading', 'nothing', z.object({ destination: handle, format: z.enum(DICTIONARY_FORMATS) })),

  learnedWords: call('reading', 'nothing', learned).answers<{ total: number; words: JudgedWord[] }>(),
  /** Sentences of the book, with the word marked. */
  examples: call('reading', 'nothing', reading.extend({ word })).answers<MarkedWord[][]>(),
};
