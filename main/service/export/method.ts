// Which input, which model and what of the user's own made an export.
import { POLICIES } from '../../engine/adaption/methods.ts';
import { sha256 } from '../../engine/checksum.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import type { BookFile } from '../../engine/formats/book.ts';
import { methodParagraph } from '../../engine/formats/method-paragraph.ts';
import { NONE, type Provenance, WORKSPACE } from '../../engine/formats/provenance.ts';
import type { SampleRecord } from '../../engine/formats/sample-record.ts';
import { onceForEach } from '../../engine/once.ts';
import { type Manifest, TAUGHT, type Taught } from '../../engine/packs/manifest.ts';
import type { Span } from '../../engine/text/offsets.ts';
import type { UserWords, SentenceTagger } from '../../engine/text/tokens.ts';
import { VERSION } from '../../engine/version.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { listExclusions } from '../books/outline.ts';
import { scoredModel } from '../checking/figures.ts';
import { recordOfSample } from '../checking/record.ts';
import { type BookCorrections, includedCorrections } from '../corrections/corrections.ts';
import { userWordsOf } from '../corrections/dictionary.ts';

type Adaption = NonNullable<Manifest['adaption']>;

/** What an export says of the model that made it. */
export interface ModelRecord {
  model: {
    name: string;
    seed: number;
    checksum: string;
    tags: string[];
    punctuationTags: string[];
    variant?: string[];
    training?: Manifest['training'];
    adaption?: Pick<Adaption, 'base' | 'method'> & Partial<Adaption>;
  };
  domain: string;
  /** `file` names the dictionary, unless it is the workspace's. */
  userWords: Required<UserWords> & { file?: string };
}

export type Computation = Pick<Provenance, 'device' | 'precision'>;

export type ModelTagger = SentenceTagger & ModelRecord & { computation(): Promise<Computation> };

/** How the Reader's and the counts' text is always tagged. */
export const ON_CPU: Computation = { device: 'cpu', precision: 'int8' };

/** What an export says of its book. */
export interface BookRecord {
  file: BookFile;
  exclusions: Span[];
  /** Its corrections, outside the exclusions. */
  correctedWords: BookCorrections;
  /** The model's accuracy on a sample of it. */
  sample?: SampleRecord;
}

export function provenanceOf(
  { file, exclusions, correctedWords, sample }: BookRecord,
  { model, domain, userWords }: ModelRecord,
  computation = ON_CPU,
): Provenance {
  const settled = [...correctedWords.values()].flat();
  const corrections = settled.filter(({ given }) => !given).length;
  return {
    version: VERSION,
    source: file.fileName,
    source_sha256: file.checksum,
    encoding: file.encoding,
    excluded: exclusions.map(({ start, end }) => `${start}-${end}`).join(' ') || NONE,
    model: model.name,
    model_sha256: model.checksum,
    ...(model.variant?.length ? { model_variant: model.variant.join(', ') } : {}),
    ...(model.training && trainingFacts(model.training)),
    base_model: model.adaption?.base ?? NONE,
    adaption_method: model.adaption?.method ?? NONE,
    ...(model.adaption && adaptionFacts(model.adaption)),
    ...(domain === TAUGHT && model.adaption?.taught && taughtFacts(model.adaption.taught)),
    seed: model.seed,
    domain,
    ...computation,
    dictionary: userWords.dictionary.length > 0 ? (userWords.file ?? WORKSPACE) : NONE,
    dictionary_entries: userWords.dictionary.length,
    dictionary_sha256: keptDigestOf(userWords),
    rejected_words: userWords.rejected.length,
    corrections,
    ...(corrections < settled.length && { given_words: settled.length - corrections }),
    ...sample,
  };
}

function trainingFacts({ corpora, distilled, from, encoder }: Manifest['training']): Partial<Provenance> {
  return {
    trained_on: namesOf(corpora),
    model_labelled_words: distilled.reduce((sum, { words }) => sum + words, 0),
    ...(from && { trained_from: from.name }),
    ...(encoder && { encoder: encoder.name }),
  };
}

function adaptionFacts({ method, books, guidance, subdomains }: Partial<Adaption>): Partial<Provenance> {
  return {
    ...(books && { adapted_on: namesOf(books) }),
    adaption_word_discovery: Object.entries(POLICIES).some(([name, { discovers }]) => name === method && discovers),
    ...(subdomains && { adaption_iterations: subdomains.length }),
    ...(guidance && {
      adaption_corrected_sentences: guidance.correctedSentences,
      adaption_dictionary_entries: guidance.entries,
      adaption_rejected_words: guidance.rejected,
    }),
  };
}

function taughtFacts({ corpora, checksum, tags }: Taught): Partial<Provenance> {
  const total = (part: 'sentences' | 'words'): number => corpora.reduce((sum, corpus) => sum + corpus[part], 0);
  return {
    taught_from: namesOf(corpora),
    taught_sha256: checksum,
    taught_sentences: total('sentences'),
    taught_words: total('words'),
    taught_tags: tags.join(' ') || NONE,
  };
}

function namesOf(texts: { name: string }[]): string {
  return texts.map(({ name }) => name).join(', ');
}

export function recordOfBook(
  workspace: Workspace,
  bookId: number,
  { model, domain }: Omit<ModelRecord, 'userWords'>,
): BookRecord {
  const file = findBook(workspace, bookId);
  return {
    file,
    exclusions: listExclusions(workspace, bookId),
    correctedWords: includedCorrections(workspace, bookId),
    // The words of a book that came tagged are not the model's, so its accuracy says nothing of them.
    sample: file.format === 'corpus' ? undefined : recordOfSample(workspace, bookId, scoredModel(model, domain)),
  };
}

/** What an export of this book with this model, on the CPU, would record now. */
export function bookProvenance(
  workspace: Workspace,
  bookId: number,
  record: Omit<ModelRecord, 'userWords'>,
): Provenance {
  return provenanceOf(recordOfBook(workspace, bookId, record), { ...record, userWords: userWordsOf(workspace) });
}

/** A paragraph for a paper's method section, with its citation, on exporting this book with this model. */
export function describeMethod(workspace: Workspace, bookId: number, record: Omit<ModelRecord, 'userWords'>): Wording {
  return methodParagraph(bookProvenance(workspace, bookId, record));
}

/** A batch names the same words in each of its files. */
const keptDigestOf = onceForEach(digestOf);

/** The same for the same words, whatever their order or the format that they came in. */
function digestOf({ dictionary, rejected }: Required<UserWords>): string {
  const lines = [
    ...dictionary.map(({ word, tag = '', force }) => `${word}\t${tag}\t${force ? 'force' : ''}\n`),
    ...rejected.map((word) => `${word}\t\trejected\n`),
  ];
  return lines.length > 0 ? sha256(Buffer.from(lines.sort().join(''))) : NONE;
}
