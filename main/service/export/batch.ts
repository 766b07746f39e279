// Exporting files and folders without adding them to the library: the Batch screen and `jianjin segment`.
import { stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Writable } from 'node:stream';
import { exportProblems } from '../../engine/errors/exports.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { findBookFiles } from '../../engine/formats/folders.ts';
import type { FileOrBytes } from '../../engine/formats/read/bytes.ts';
import { realPath } from '../../engine/formats/write/files.ts';
import { WRITERS } from '../../engine/formats/writers.ts';
import type { PassageKind } from '../../engine/text/passage-kinds.ts';
import type { Workspace } from '../../store/workspace.ts';
import { readBook } from '../books/books.ts';
import { correctionsOfFile, findBookOfFile } from '../editions/files.ts';
import { fileBook } from './file-book.ts';
import type { ModelTagger } from './method.ts';
import { writeBook, type ExportOptions, type ExportResult } from './write.ts';

export interface FileExport<Input = string, Output = string> {
  input: Input;
  /** Its path within the batch, without an extension. No two tasks share one. */
  name: string;
  output: Output;
}

export interface BatchPlan<Input = string> {
  tasks: FileExport<Input>[];
  /** Files in the folders that are not books. */
  skipped: string[];
  /** For `ExportOptions.inputs`. */
  inputs: string[];
}

type FileTagger = ModelTagger & { forLibrary?: () => Promise<ModelTagger> };

interface FileReading {
  encoding?: string;
  leaveOut?: PassageKind[];
}

/** A file that is ready to be tagged, and the tagger for it. */
export interface OpenFile {
  book: Omit<ReturnType<typeof fileBook>, 'notices'> & { path: string };
  tagger: ModelTagger;
  warnings: Wording[];
}

/**
 * Gives each book among the files and folders an output of its own under `destination`. A folder keeps its tree.
 * A path that can't be read becomes a task like any other, so that it fails alone.
 */
export async function planBatch<Input extends FileOrBytes>(
  sources: Input[],
  destination: string,
  { format, byChapter }: Pick<ExportOptions, 'format' | 'byChapter'>,
): Promise<BatchPlan<Input | string>> {
  const { books, skipped } = await findBookFiles(sources);
  if (books.length === 0) throw exportProblems.noBooksFound(sources.join(', '));
  const taken = new Set<string>();
  const tasks = books.map(({ input, relativePath }) => {
    const name = freeName(relativePath.slice(0, relativePath.length - posix.extname(relativePath).length), taken);
    return { input, name, output: join(destination, byChapter ? name : name + WRITERS[format].extension) };
  });
  const inputs = books.flatMap(({ input }) => (typeof input === 'string' ? realPath(input) : []));
  return { tasks, skipped, inputs };
}

/** A guess from the files' sizes, at the three bytes that a Chinese character has in UTF-8. */
export async function charactersIn(tasks: Pick<FileExport<FileOrBytes>, 'input'>[]): Promise<number> {
  let bytes = 0;
  for (const { input } of tasks)
    bytes +=
      typeof input === 'string'
        ? await stat(input).then(
            ({ size }) => size,
            () => 0,
          )
        : input.bytes.length;
  return bytes / 3;
}

/** A file with its chapters as found, excluding only `leaveOut`. If the Library has it, its corrections hold. */
export async function openFile(
  workspace: Workspace,
  input: FileOrBytes,
  tagger: FileTagger,
  options: FileReading,
): Promise<OpenFile> {
  const file = await readBook(input, options);
  const inLibrary = findBookOfFile(workspace, file);
  const { correctedWords, warnings } = correctionsOfFile(workspace, file, inLibrary);
  const { notices, ...content } = fileBook(file, correctedWords, options.leaveOut);
  return {
    book: { ...content, path: typeof input === 'string' ? input : input.name },
    tagger: inLibrary && tagger.forLibrary ? await tagger.forLibrary() : tagger,
    warnings: [...warnings, ...notices],
  };
}

export async function exportFile(
  workspace: Workspace,
  { input, name, output }: FileExport<FileOrBytes, string | Writable>,
  tagger: FileTagger,
  options: ExportOptions & FileReading & { inputs: string[] },
): Promise<ExportResult> {
  const file = await openFile(workspace, input, tagger, options);
  const result = await writeBook({ ...file.book, name }, file.tagger, output, options);
  return { ...result, warnings: [...result.warnings, ...file.warnings] };
}

/** Windows and macOS take names that differ only in case or composition for one. */
function freeName(wanted: string, taken: Set<string>): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${wanted} (${copy})`;
    const key = name.normalize('NFC').toLowerCase();
    if (taken.has(key)) continue;
    taken.add(key);
    return name;
  }
}
