// The reading thread's share of corrections and the dictionary: whatever may need a model, a whole book or a long list.
import type { Checked } from '../../contract/requests.ts';
import type { DictionaryFormat } from '../../engine/formats/write/dictionary.ts';
import { deleteEntries, deleteWord, insertRejected } from '../../store/dictionary.ts';
import type { Workspace } from '../../store/workspace.ts';
import { applyFix } from '../corrections.ts';
import { type DictionarySource, exportDictionary, importDictionary, previewDictionary } from '../dictionary-files.ts';
import { listEntries, saveEntry } from '../dictionary.ts';
import type { Taggers } from '../reading/taggers.ts';
import { examplesOf, judgedWords } from '../review/learned-words.ts';
import { findOccurrences } from '../review/occurrences.ts';
import { readSentence } from '../review/queue.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the thread's type is taken from it
export const correcting = (workspace: Workspace, taggers: Taggers) => ({
  readSentence: (request: Checked<'readSentence'>) => readSentence(workspace, taggers, request),
  occurrences: (request: Checked<'occurrences'>) => findOccurrences(workspace, taggers, request),
  applyFix: ({ bookId, fix, places }: Checked<'applyFix'>) => applyFix(workspace, bookId, fix, places),

  dictionary: (request: Checked<'dictionary'>) => listEntries(workspace, request),
  saveEntry: (request: Checked<'saveEntry'>) => saveEntry(workspace, request),
  rejectWord: (word: string) => workspace.write((db) => insertRejected(db, word)),
  forgetWord: (word: string) => workspace.write((db) => deleteWord(db, word)),
  clearDictionary: () => workspace.write(deleteEntries),
  previewDictionary: (source: DictionarySource) => previewDictionary(workspace, source),
  importDictionary: (source: DictionarySource) => importDictionary(workspace, source),
  exportDictionary: (path: string, format: DictionaryFormat) => exportDictionary(workspace, path, format),

  learnedWords: (request: Checked<'learnedWords'>) => judgedWords(workspace, request),
  examples: (request: Checked<'examples'>) => examplesOf(workspace, taggers, request),
});
