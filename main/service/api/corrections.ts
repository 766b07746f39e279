import type { correctionRequests } from '../../contract/correction-requests.ts';
import { deleteFix, redoNextFix, selectFixes, undoLastFix } from '../../store/fixes.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods = keyof typeof correctionRequests;

/** The methods after which text is tagged otherwise. */
export const CORRECTING: Methods[] = [
  'applyFix',
  'undoFix',
  'redoFix',
  'removeFix',
  'saveEntry',
  'rejectWord',
  'forgetWord',
  'clearDictionary',
  'importDictionary',
];

export function correctionHandlers({ workspace, places, reading, counting }: Context): Handlers<Methods> {
  return {
    readSentence: (request) => reading.remote.readSentence(request),
    occurrences: (request) => reading.remote.occurrences(request),
    applyFix: (request) => reading.remote.applyFix(request),
    undoFix: ({ bookId }) => workspace.write((db) => undoLastFix(db, bookId)),
    redoFix: ({ bookId }) => workspace.write((db) => redoNextFix(db, bookId)),
    removeFix: ({ id }) => workspace.write((db) => deleteFix(db, id)),
    fixes: ({ bookId }) => selectFixes(workspace.reader, bookId),
    doubts: (request) => counting.remote.doubts(request),

    dictionary: (request) => reading.remote.dictionary(request),
    saveEntry: (request) => reading.remote.saveEntry(request),
    rejectWord: ({ word }) => reading.remote.rejectWord(word),
    forgetWord: ({ word }) => reading.remote.forgetWord(word),
    clearDictionary: () => reading.remote.clearDictionary(),
    previewDictionary: async ({ handle, ...source }) =>
      reading.remote.previewDictionary({ ...source, path: await places.sourcePath(handle) }),
    importDictionary: async ({ handle, ...source }) =>
      reading.remote.importDictionary({ ...source, path: await places.sourcePath(handle) }),
    exportDictionary: async ({ destination, format }) =>
      reading.remote.exportDictionary(await places.destinationPath(destination), format),

    learnedWords: (request) => reading.remote.learnedWords(request),
    examples: (request) => reading.remote.examples(request),
  };
}
