// Exporting a book of the library.
import type { Choice } from '../../contract/calls/parts.ts';
import { exportProblems } from '../../engine/errors/exports.ts';
import { parseMetadata, type Metadata } from '../../engine/formats/metadata.ts';
import { bytesOf, type FileOrBytes } from '../../engine/formats/read/bytes.ts';
import { batchCharactersOf } from '../../engine/tagging/stream.ts';
import type { Workspace } from '../../store/workspace.ts';
import { includedSentences } from '../books/books.ts';
import { listChapters } from '../books/outline.ts';
import { userWordsOf } from '../corrections/dictionary.ts';
import { openIndex } from '../counts/indexing.ts';
import { findModel, openPack, openTagger, type OpenTagger } from '../models/models.ts';
import { type ModelTagger, ON_CPU, recordOfBook } from './method.ts';
import { writeBook, type ExportOptions, type ExportResult } from './write.ts';

/** Reads a CSV table of authors, years and the like. */
export async function readMetadata(file: FileOrBytes): Promise<Metadata> {
  const { bytes, name } = await bytesOf(file);
  return parseMetadata(bytes, name);
}

/** Exports a book of the library, with the user's chapters and corrections, and without the excluded passages. */
export async function exportBook(
  workspace: Workspace,
  id: number,
  tagger: ModelTagger,
  output: string,
  options: ExportOptions,
): Promise<ExportResult> {
  // All is read at once, so that what is written is one state of the book, whatever is done to it meanwhile.
  const { file, ...contents } = workspace.read(() => ({
    ...recordOfBook(workspace, id, tagger),
    chapters: listChapters(workspace, id),
    sentences: [...includedSentences(workspace, id)],
  }));
  if (contents.sentences.length === 0) throw exportProblems.everythingExcluded(file.name);
  const book = { ...contents, file, name: file.name, path: file.fileName };
  return writeBook(book, tagger, output, options);
}

/**
 * As `exportBook`, but it tags only what the book's index lacks, and adds that to it. So it tags on the CPU in int8, as
 * the Reader and the counts do: other arithmetic reads a few words differently.
 */
export async function exportWithIndex(
  workspace: Workspace,
  { bookId, threads, ...choice }: Choice & { bookId: number; threads?: number },
  output: string,
  options: ExportOptions,
): Promise<ExportResult> {
  const index = await openIndex(workspace, bookId, choice);
  const userWords = userWordsOf(workspace);
  let opened: Promise<OpenTagger> | undefined;
  const open = (): Promise<OpenTagger> => (opened ??= openTagger(workspace, { ...choice, ...userWords, threads }));
  const tagger: ModelTagger = {
    model: findModel(workspace, choice.model),
    domain: choice.domain,
    userWords,
    batchCharacters: batchCharactersOf(openPack(workspace, choice.model).manifest.architecture),
    computation: async () => ON_CPU,
    tag: async (sentences, correctedWords) => (await open()).tag(sentences, correctedWords),
  };
  try {
    const result = await exportBook(workspace, bookId, tagger, output, { ...options, memory: index });
    index.completeIfWhole();
    return result;
  } finally {
    await (await opened?.catch(() => undefined))?.close();
  }
}
