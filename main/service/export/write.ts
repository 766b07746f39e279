// The one path by which a book is tagged and written, whoever asked for it.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { correctionNotices } from '../../engine/errors/corrections.ts';
import { exportProblems } from '../../engine/errors/exports.ts';
import { notices } from '../../engine/errors/notices.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import {
  locateSentences,
  tagSentences,
  type Document,
  type LocatedSentence,
  type TaggingMemory,
} from '../../engine/formats/document.ts';
import { MAX_XLSX_CHARACTERS } from '../../engine/formats/limits.ts';
import { detailsOf, type Metadata } from '../../engine/formats/metadata.ts';
import { type Provenance, PROVENANCE_SUFFIX } from '../../engine/formats/provenance.ts';
import { realPath, writeFiles, type OutputFile } from '../../engine/formats/write/files.ts';
import type { Separator } from '../../engine/formats/write/lines.ts';
import { exportName, WRITERS, type Format } from '../../engine/formats/writers.ts';
import { onceForEach } from '../../engine/once.ts';
import { tagSetOf } from '../../engine/packs/manifest.ts';
import type { Chapter } from '../../engine/text/chapters.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import { bookWarnings } from '../books/books.ts';
import { writeChapters } from './chapter-folder.ts';
import { type BookRecord, provenanceOf, type ModelTagger } from './method.ts';

export interface ExportOptions {
  format: Format;
  /** Between a word and its tag, in the `tagged` format. By default `_`. */
  separator?: Separator;
  /** One file a chapter. The output is then a folder. */
  byChapter?: boolean;
  overwrite?: boolean;
  /** Files that must never be overwritten, as `planBatch` lists them. */
  inputs?: string[];
  metadata?: Metadata;
  /** Spares the tagger what it has read before. */
  memory?: TaggingMemory;
  /** Aborting it stops the export and leaves nothing. */
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

export interface ExportResult {
  files: string[];
  warnings: Wording[];
}

/** A book ready to be tagged. */
interface Exportable extends BookRecord {
  /** What the output calls it. */
  name: string;
  /** What a table of metadata calls it. */
  path: string;
  chapters: Chapter[];
  sentences: Iterable<Sentence>;
}

/** `output` is a file, a folder if the export is by chapter, or a stream, whose errors and closing are the caller's. */
export async function writeBook(
  book: Exportable,
  tagger: ModelTagger,
  output: string | Writable,
  options: ExportOptions,
): Promise<ExportResult> {
  const { format, metadata, overwrite, separator = '_' } = options;
  if (format === 'xlsx' && lengthOf(book) > MAX_XLSX_CHARACTERS) {
    throw exportProblems.tooLongForXlsx(book.path, MAX_XLSX_CHARACTERS / 1e6);
  }
  const warnings = bookWarnings(book.file);
  if (metadata && !detailsOf(metadata, book.path)) warnings.push(notices.metadataMissing(book.path, metadata.name));
  const foreign = foreignTags(book, tagger);
  if (foreign.length > 0) warnings.push(correctionNotices.foreignTags(tagger.model.name, foreign));

  const provenance = provenanceOf(book, tagger, await tagger.computation());
  const sentences = locateSentences(book.sentences, book.chapters);
  if (typeof output !== 'string') {
    const content = WRITERS[format].write(documentOf(book, provenance, sentences, tagger, options), separator);
    for await (const piece of content) if (!output.write(piece)) await once(output, 'drain');
    return { files: [], warnings };
  }

  function* chapterFiles(folder: string): Generator<OutputFile> {
    for (const inChapter of byChapter(sentences)) {
      const { number, title } = inChapter[0].chapter;
      const document = documentOf(book, provenance, inChapter, tagger, options);
      const digits = Math.max(3, String(book.chapters.length).length);
      const name = exportName(`${String(number).padStart(digits, '0')} ${title}`, format);
      yield* filesOf({ ...document, id: `${document.id}_${number}` }, join(folder, name), options);
    }
  }
  const inputs = [...(options.inputs ?? []), ...(metadata ? [realPath(metadata.name)] : [])];
  if (options.byChapter) {
    const written = await writeChapters(chapterFiles(output), output, format, { overwrite, inputs });
    return { ...written, warnings: [...warnings, ...written.warnings] };
  }
  const files = filesOf(documentOf(book, provenance, sentences, tagger, options), output, options);
  return { files: await writeFiles(files, { overwrite, inputs }), warnings };
}

function documentOf(
  book: Exportable,
  provenance: Provenance,
  sentences: Iterable<LocatedSentence>,
  tagger: ModelTagger,
  { metadata, memory, signal, onProgress }: ExportOptions,
): Document {
  const onBatch = (offset: number): void => {
    signal?.throwIfAborted();
    onProgress?.(offset / lengthOf(book));
  };
  const hash = createHash('sha256').update(book.name).update(book.file.checksum).digest('hex');
  return {
    id: `t${hash.slice(0, 12)}`,
    name: book.name,
    details: (metadata && detailsOf(metadata, book.path)) ?? {},
    provenance,
    upos: tagSetOf(tagger.model, tagger.domain).upos,
    sentences: tagSentences(sentences, tagger, book.correctedWords, onBatch, memory),
  };
}

const dictionaryTags = onceForEach(
  ({ dictionary }: ModelTagger['userWords']) => new Set(dictionary.flatMap(({ tag }) => tag ?? [])),
);

/** Those that the user gave under a model with another tag set. */
function foreignTags({ correctedWords }: Exportable, { model, domain, userWords }: ModelTagger): string[] {
  const given = new Set([
    ...dictionaryTags(userWords),
    ...[...correctedWords.values()].flat().flatMap(({ tag }) => tag ?? []),
  ]);
  const { tags } = tagSetOf(model, domain);
  return [...given].filter((tag) => !tags.includes(tag));
}

function filesOf(document: Document, path: string, { format, separator = '_' }: ExportOptions): OutputFile[] {
  const main = { path, content: WRITERS[format].write(document, separator) };
  if (WRITERS[format].holdsProvenance) return [main];
  const record = { ...document.provenance, format, details: document.details };
  return [main, { path: path + PROVENANCE_SUFFIX, content: [`${JSON.stringify(record, null, 2)}\n`] }];
}

function* byChapter(sentences: Iterable<LocatedSentence>): Generator<LocatedSentence[]> {
  let chapter: LocatedSentence[] = [];
  for (const sentence of sentences) {
    chapter.push(sentence);
    if (!sentence.closesChapter) continue;
    yield chapter;
    chapter = [];
  }
}

function lengthOf({ chapters }: Exportable): number {
  return chapters[chapters.length - 1].end;
}
