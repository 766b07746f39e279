import type { correctionCalls } from '../../contract/calls/corrections.ts';
import { selectCorrections, selectSkipped } from '../../store/corrections.ts';
import { deleteEntries, deleteWord, insertRejected } from '../../store/dictionary.ts';
import { act } from '../history/history.ts';
import type { Handlers } from '../rpc/context.ts';
import { applyCorrection, removeCorrection } from './corrections.ts';
import { exportDictionary, importDictionary, previewDictionary } from './dictionary-files.ts';
import { listEntries, saveEntry } from './dictionary.ts';
import { examplesOf, judgedWords } from './learned-words.ts';
import { findOccurrences } from './occurrences.ts';
import { askAgain, readSentence, reviewQueue, skipDoubt } from './review-queue.ts';

export const correctionHandlers: Handlers<typeof correctionCalls> = {
  readSentence: (request, { workspace, taggers }) => readSentence(workspace, taggers, request),
  occurrences: (request, { workspace, taggers }) => findOccurrences(workspace, taggers, request),
  applyCorrection: ({ bookId, correction, sites }, { workspace }) =>
    applyCorrection(workspace, bookId, correction, sites),
  removeCorrection: ({ id }, { workspace }) => removeCorrection(workspace, id),
  corrections: ({ bookId }, { workspace }) => selectCorrections(workspace.reader, bookId),
  doubts: (request, { workspace }) => workspace.read(() => reviewQueue(workspace, request)),
  skipDoubt: (request, { workspace }) => skipDoubt(workspace, request),
  skippedDoubts: ({ bookId }, { workspace }) => selectSkipped(workspace.reader, bookId).length,
  askAgain: ({ bookId }, { workspace }) => askAgain(workspace, bookId),

  dictionary: (request, { workspace }) => listEntries(workspace, request),
  saveEntry: (request, { workspace }) => saveEntry(workspace, request),
  rejectWord: ({ word }, { workspace }) =>
    act(workspace, { kind: 'rejectWord', subject: word }, (db) => insertRejected(db, word)),
  forgetWord: ({ word }, { workspace }) =>
    act(workspace, { kind: 'removeEntry', subject: word }, (db) => deleteWord(db, word)),
  clearDictionary: (_, { workspace }) => act(workspace, { kind: 'clearDictionary', subject: '' }, deleteEntries),
  previewDictionary: async ({ handle, ...source }, { workspace, handles, onProgress }) =>
    previewDictionary(workspace, { ...source, onProgress, path: await handles.sourcePath(handle) }),
  importDictionary: async ({ handle, ...source }, { workspace, handles, onProgress }) =>
    importDictionary(workspace, { ...source, onProgress, path: await handles.sourcePath(handle) }),
  exportDictionary: async ({ destination, format }, { workspace, handles }) =>
    exportDictionary(workspace, await handles.destinationPath(destination), format),

  learnedWords: (request, { workspace }) => judgedWords(workspace, request),
  examples: (request, { workspace, taggers }) => examplesOf(workspace, taggers, request),
};
