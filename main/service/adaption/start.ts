// Sets up an adaption run, and discards one. `run.ts` carries it out.
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { fitSettings } from '../../engine/adaption/checks.ts';
import { checkEnoughChinese, linesOfAll } from '../../engine/adaption/enough-text.ts';
import { settingsSchema } from '../../engine/adaption/settings.ts';
import { originOf, standardOf } from '../../engine/adaption/teaching/standard.ts';
import { correctionCounter } from '../../engine/adaption/user-words.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import type { PassageKind } from '../../engine/text/passage-kinds.ts';
import type { DictionaryEntry } from '../../engine/text/tokens.ts';
import type { Corpus } from '../../engine/training/source-corpus.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import {
  deleteRunNamed,
  insertRun,
  type AdaptionRun,
  type RunSentence,
  selectRun,
  selectRunUserWords,
  selectRunNamed,
} from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { addBook, type Book, findBook, includedSentences, type ReadBook } from '../books/books.ts';
import { excludeKinds } from '../books/passages.ts';
import { correctedWordsOf } from '../corrections/corrections.ts';
import { userWordsOf } from '../corrections/dictionary.ts';
import { findBookOfFile } from '../editions/files.ts';
import { encoderFolder } from '../models/encoders/encoders.ts';
import { removeModel } from '../models/manage.ts';
import { findModel, openPack } from '../models/models.ts';
import { checkNameIsFree } from '../models/unfinished.ts';
import { parseSettings } from '../training/settings-file.ts';
import { followedRun } from './selections.ts';

interface AdaptRequest {
  name: string;
  base?: string;
  settings?: z.input<typeof settingsSchema>;
  /** Takes the place of the workspace's dictionary. */
  dictionary?: DictionaryEntry[];
  /** The passages of these kinds are first left out of the books. */
  leaveOut?: PassageKind[];
  /** Sentences in the user's standard, to make a domain type of. */
  checked?: Corpus[];
}

const SENTENCES_A_CORRECTION = 10;
const HAN = /\p{Script=Han}/u;

type AdaptionPlan = Pick<AdaptionRun, 'name' | 'base' | 'baseChecksum' | 'settings' | 'taught'>;

function planOf(workspace: Workspace, { name, base, settings = {}, checked = [] }: AdaptRequest): AdaptionPlan {
  const model = findModel(workspace, base);
  if (model.adaption) throw modelProblems.alreadyAdapted(model.name, model.adaption.base);
  if (model.encoder) encoderFolder(workspace, model.name, model.encoder); // Refuses before a run is recorded.
  const { architecture } = openPack(workspace, model.name).manifest;
  const fitted = fitSettings(parseSettings(settingsSchema, settings, name), model.name, architecture);
  const plan = { name, base: model.name, baseChecksum: model.checksum, settings: fitted };
  if (checked.length === 0) return plan;
  standardOf(checked, model); // Refuses before a run is recorded.
  return { ...plan, taught: originOf(checked) };
}

function* sentencesOfAll(workspace: Workspace, books: Book[]): Generator<{ text: string }> {
  for (const { id } of books) yield* includedSentences(workspace, id);
}

function* chineseSentences(workspace: Workspace, { id: bookId }: Book): Generator<RunSentence> {
  const correctedWords = correctedWordsOf(workspace, bookId);
  for (const { start, text } of includedSentences(workspace, bookId)) {
    if (HAN.test(text)) yield { bookId, start, text, correctedWords: correctedWords.get(start) ?? [] };
  }
}

/** How many characters each book may give, so that `most` is shared equally as far as the books' `lengths` allow. */
function allowance(lengths: number[], most: number): number {
  const sorted = lengths.toSorted((a, b) => a - b);
  for (const [i, length] of sorted.entries()) {
    if (length * (sorted.length - i) > most) return most / (sorted.length - i);
    most -= length;
  }
  return Infinity;
}

/** Thinned evenly if there are more than `most` characters, but each corrected word keeps a few of its sentences. */
function rawCorpus(workspace: Workspace, books: Book[], most: number): RunSentence[] {
  const lengths = books.map((book) => {
    let length = 0;
    for (const { text } of chineseSentences(workspace, book)) length += text.length;
    return length;
  });
  const allowed = allowance(lengths, most);
  return books.flatMap((book, i) => {
    const kept: RunSentence[] = [];
    const countCorrected = correctionCounter();
    let [seen, sampled] = [0, 0];
    for (const sentence of chineseSentences(workspace, book)) {
      const isSampled = allowed * ++seen > lengths[i] * sampled;
      if (isSampled) sampled++;
      if (countCorrected(sentence) <= SENTENCES_A_CORRECTION || isSampled) kept.push(sentence);
    }
    return kept;
  });
}

/** Records a run over books of the library, and returns its id. */
export function startAdaption(workspace: Workspace, request: AdaptRequest, bookIds: number[]): number {
  const plan = planOf(workspace, request);
  const books = [...new Set(bookIds)].map((id) => findBook(workspace, id));
  for (const { id } of books) excludeKinds(workspace, id, request.leaveOut ?? []);
  checkEnoughChinese(books.map(({ name }) => name).join(', '), sentencesOfAll(workspace, books));
  const corpus = rawCorpus(workspace, books, plan.settings.mostCharacters);
  return workspace.write((db) => {
    checkNameIsFree(workspace, plan.name);
    deleteRunNamed(db, plan.name); // Left by a model whose folder the user deleted.
    const texts = books.map(({ id, name, checksum }) => ({ id, name, checksum, excluded: selectExclusions(db, id) }));
    const run = { ...plan, books: texts };
    followedRun(workspace, run); // Refuses before a run is recorded.
    return insertRun(db, run, corpus, userWordsOf(workspace, request.dictionary), request.checked);
  });
}

/** What `startAdaption` would refuse. Adding the books takes too long to be one transaction with it. */
function checkBeforeAdding(workspace: Workspace, plan: AdaptionPlan, books: ReadBook[]): void {
  checkEnoughChinese(books.map(({ fileName }) => fileName).join(', '), linesOfAll(books));
  const all = books.map((book) => {
    const known = findBookOfFile(workspace, book);
    return { checksum: (known ?? book).checksum, excluded: known ? selectExclusions(workspace.reader, known.id) : [] };
  });
  const texts = [...new Map(all.map((text) => [text.checksum, text])).values()];
  followedRun(workspace, { ...plan, books: texts });
}

/**
 * As `startAdaption`, for books not yet in the library; a refusal adds none. With `resume`, it returns the run of
 * that name if there is one, which must be the same in its texts, settings and checked sentences, and in its
 * dictionary if one is given.
 */
export function startAdaptionOf(
  workspace: Workspace,
  request: AdaptRequest,
  books: ReadBook[],
  resume = false,
): number {
  const plan = planOf(workspace, request);
  const earlier = resume && selectRunNamed(workspace.reader, plan.name);
  if (!earlier) {
    checkNameIsFree(workspace, plan.name);
    checkBeforeAdding(workspace, plan, books);
    const bookIds = books.map((book) => (findBookOfFile(workspace, book) ?? addBook(workspace, book)).id);
    return startAdaption(workspace, request, bookIds);
  }
  const identity = ({ baseChecksum, settings, taught }: AdaptionPlan, texts: { checksum: string }[]): unknown =>
    JSON.parse(
      JSON.stringify([baseChecksum, settings, taught?.checksum, [...new Set(texts.map(({ checksum }) => checksum))]]),
    );
  // The run knows a file by the checksum of its book, which may have come from the same text in another encoding.
  const texts = books.map((book) =>
    earlier.books.some(({ checksum }) => checksum === book.checksum) ? book : (findBookOfFile(workspace, book) ?? book),
  );
  const sameDictionary =
    !request.dictionary ||
    isDeepStrictEqual(request.dictionary, selectRunUserWords(workspace.reader, earlier.id).dictionary);
  if (!sameDictionary || !isDeepStrictEqual(identity(plan, texts), identity(earlier, earlier.books)))
    throw modelProblems.resumeMismatch(plan.name);
  return earlier.id;
}

/** Cancels an unfinished run that nothing is working on. */
export function discardRun(workspace: Workspace, runId: number): void {
  const run = selectRun(workspace.reader, runId);
  if (run && !run.finishedAt) removeModel(workspace, run.name);
}
