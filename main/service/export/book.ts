// Exporting a book of the library.
import { exportProblems } from '../../engine/errors/exports.ts';
import { parseMetadata, type Metadata } from '../../engine/formats/metadata.ts';
import { bytesOf, type FileOrBytes } from '../../engine/formats/read/bytes.ts';
import type { Workspace } from '../../store/workspace.ts';
import { includedSentences } from '../books/books.ts';
import { listChapters } from '../books/outline.ts';
import { type ModelTagger, recordOfBook } from './method.ts';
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
