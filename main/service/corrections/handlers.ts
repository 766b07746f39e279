import type { correctionCalls } from '../../contract/calls/corrections.ts';
import {
  deleteCorrection,
  redoNextCorrection,
  selectCorrections,
  undoLastCorrection,
} from '../../store/corrections.ts';
import { deleteEntries, deleteWord, insertRejected } from '../../store/dictionary.ts';
import type { Handlers } from '../rpc/context.ts';
import { applyCorrection } from './corrections.ts';
import { exportDictionary, importDictionary, previewDictionary } from './dictionary-files.ts';
import { listEntries, saveEntry } from './dictionary.ts';
import { examplesOf, judgedWords } from './learned-words.ts';
import { findOccurrences } from './occurrences.ts';
import { readSentence, reviewQueue } from './review-queue.ts';

export const correctionHandlers: Handlers<typeof correctionCalls> = {
  readSentence: (request, { workspace, taggers }) => readSentence(workspace, taggers, request),
  occurrences: (request, { workspace, taggers }) => findOccurrences(workspace, taggers, request),
  applyCorrection: ({ bookId, correction, sites }, { workspace }) =>
    applyCorrection(workspace, bookId, correction, sites),
  undoCorrection: ({ bookId }, { workspace }) => workspace.write((db) => undoLastCorrection(db, bookId)),
  redoCorrection: ({ bookId }, { workspace }) => workspace.write((db) => redoNextCorrection(db, bookId)),
  removeCorrection: ({ id }, { workspace }) => workspace.write((db) => deleteCorrection(db, id)),
  corrections: ({ bookId }, { workspace }) => selectCorrections(workspace.reader, bookId),
  doubts: (request, { workspace }) => workspace.read(() => reviewQueue(workspace, request)),

  dictionary: (request, { workspace }) => listEntries(workspace, request),
  saveEntry: (request, { workspace }) => saveEntry(workspace, request),
  rejectWord: ({ word }, { workspace }) => workspace.write((db) => insertRejected(db, word)),
  forgetWord: ({ word }, { workspace }) => workspace.write((db) => deleteWord(db, word)),
  clearDictionary: (_, { workspace }) => workspace.write(deleteEntries),
  previewDictionary: async ({ handle, ...source }, { workspace, handles }) =>
    previewDictionary(workspace, { ...source, path: await handles.sourcePath(handle) }),
  importDictionary: async ({ handle, ...source }, { workspace, handles }) =>
    importDictionary(workspace, { ...source, path: await handles.sourcePath(handle) }),
  exportDictionary: async ({ destination, format }, { workspace, handles }) =>
    exportDictionary(workspace, await handles.destinationPath(destination), format),

  learnedWords: (request, { workspace }) => judgedWords(workspace, request),
  examples: (request, { workspace, taggers }) => examplesOf(workspace, taggers, request),
};
