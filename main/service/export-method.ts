// Which input and which model made an export.
import type { Wording } from '../engine/errors/problem.ts';
import type { BookFile } from '../engine/formats/book.ts';
import { methodParagraph, NONE, type Provenance } from '../engine/formats/provenance.ts';
import type { SentenceTagger } from '../engine/tagging/tokens.ts';
import type { Span } from '../engine/text/excerpt.ts';
import { VERSION } from '../engine/version.ts';
import type { Workspace } from '../store/workspace.ts';
import { listExclusions } from './books-outline.ts';
import { findBook } from './books.ts';

/** What an export says of the model that made it. */
export interface ModelRecord {
  model: { name: string; seed: number; checksum: string; adaption?: { base: string; method: string } };
  domain: string;
}

export type ModelTagger = SentenceTagger & ModelRecord;

export function provenanceOf(book: BookFile, exclusions: Span[], { model, domain }: ModelRecord): Provenance {
  return {
    version: VERSION,
    source: book.fileName,
    source_sha256: book.checksum,
    encoding: book.encoding,
    excluded: exclusions.map(({ start, end }) => `${start}-${end}`).join(' ') || NONE,
    model: model.name,
    model_sha256: model.checksum,
    base_model: model.adaption?.base ?? NONE,
    adaption_method: model.adaption?.method ?? NONE,
    seed: model.seed,
    domain,
    // The output is the model's alone. Saying so lets a reader rule both out.
    dictionary: NONE,
    corrections: 0,
  };
}

/** A paragraph for a paper's method section, with its citation, on exporting this book with this model. */
export function describeMethod(workspace: Workspace, bookId: number, record: ModelRecord): Wording {
  return methodParagraph(provenanceOf(findBook(workspace, bookId), listExclusions(workspace, bookId), record));
}
