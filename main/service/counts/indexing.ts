// Keeps the index of a book's tagged words in step with the dictionary and the corrections.
import type { Choice } from '../../contract/calls/parts.ts';
import type { IndexState } from '../../contract/counts.ts';
import { codeChecksum } from '../../engine/code-checksum.ts';
import { isTraditionalBook } from '../../engine/counting/spelling.ts';
import { placeTokens } from '../../engine/counting/tagged-text.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import type { TaggingMemory } from '../../engine/formats/document.ts';
import { batchCharactersOf, inBatches, overlapping } from '../../engine/tagging/stream.ts';
import type { Token } from '../../engine/text/tokens.ts';
import { selectSentenceStarts } from '../../store/books.ts';
import { selectIndexedStarts } from '../../store/word-blocks.ts';
import * as store from '../../store/word-index.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type BookSentence, bookSentences, findBook } from '../books/books.ts';
import { currentRevision, staleSentences, staleTest } from '../corrections/revisions.ts';
import { findModel, openPack } from '../models/models.ts';
import type { Taggers } from '../models/taggers.ts';
import { deleteRetiredIndexes } from './retired-indexes.ts';

type Version = Pick<store.WordIndex, 'id' | 'revision'>;
type TokensOf = (sentence: Pick<BookSentence, 'start' | 'text'>) => Token[] | undefined;

/**
 * An index at the revision at which it was opened. It knows only sentences that no change has touched since, and takes
 * any that were tagged under the user's words and corrections of that revision or a later one.
 */
export interface OpenIndex extends TaggingMemory {
  /** In order, excluded ones too. */
  missing(): Iterable<BookSentence>;
  completeIfWhole(): void;
}

/** Of each book. An index is several times the size of its text. */
const KEPT_INDEXES = 3;

export function indexState(workspace: Workspace, bookId: number, choice: Choice): IndexState {
  return stateOf(workspace, store.selectIndex(workspace.reader, bookId, taggerOf(workspace, choice)));
}

/** The id of an index that is current. No count is ever taken from another. */
export function requireIndex(workspace: Workspace, bookId: number, choice: Choice): number {
  const index = store.selectIndex(workspace.reader, bookId, taggerOf(workspace, choice));
  if (index && stateOf(workspace, index) === 'current') return index.id;
  throw countProblems.indexOutdated(findBook(workspace, bookId).name);
}

/**
 * Tags the sentences that the index lacks or that a change has touched, and keeps each batch as it goes.
 * `onBatch` hears how far into the book the work has come, and may throw to stop it.
 */
export async function updateIndex(
  workspace: Workspace,
  bookId: number,
  choice: Choice,
  taggers: Pick<Taggers, 'tagBook'>,
  onBatch?: (offset: number) => Promise<void>,
): Promise<void> {
  while (indexState(workspace, bookId, choice) !== 'current') {
    const index = await openIndex(workspace, bookId, choice);
    const size = batchCharactersOf(openPack(workspace, choice.model).manifest.architecture);
    const tagged = overlapping(inBatches(index.missing(), size), async (batch) => ({
      batch,
      taggings: await taggers.tagBook(choice, bookId, batch),
    }));
    await onBatch?.(0);
    for await (const { batch, taggings } of tagged) {
      index.add(batch, taggings);
      await onBatch?.(batch[batch.length - 1].end);
    }
    index.completeIfWhole();
  }
}

/** Brings a book's index to the current revision, by dropping what has changed. It is made if need be. */
export async function openIndex(workspace: Workspace, bookId: number, choice: Choice): Promise<OpenIndex> {
  const tagger = taggerOf(workspace, choice);
  const book = findBook(workspace, bookId);
  const found = store.selectIndex(workspace.reader, bookId, tagger);
  const isCurrent = stateOf(workspace, found) === 'current';
  const index = isCurrent ? found : await dropStaleSentences(workspace, bookId, tagger);
  if (!index) return openIndex(workspace, bookId, choice);
  if (!isCurrent) await deleteRetiredIndexes(workspace);
  const { id, revision } = index;
  const tokensOf = store.prepareTokens(workspace.reader, id);
  let traditional: boolean | undefined;
  // Another process may have moved the index on meanwhile, to a revision that these words don't reflect.
  const write = (change: () => void): void =>
    workspace.write((db) => {
      if (isSame(store.selectIndex(db, bookId, tagger), index)) change();
    });
  return {
    known: (sentences) =>
      workspace.read(() => {
        const now = store.selectIndex(workspace.reader, bookId, tagger);
        return now?.id === id ? sentences.map(unchangedTokens(workspace, bookId, revision, tokensOf)) : [];
      }),
    missing: () => (isCurrent ? [] : missingSentences(workspace, bookId, id)),
    add(sentences, taggings) {
      const tagged = sentences.map((each, at) => placeTokens(each, taggings[at].tokens));
      write(() => {
        traditional ??= isTraditionalBook(bookSentences(workspace, bookId));
        store.insertIndexedSentences(workspace.db, id, tagged, traditional);
      });
    },
    completeIfWhole() {
      const isWhole = (): boolean => selectIndexedStarts(workspace.db, id).length === book.sentences;
      if (!isCurrent) write(() => isWhole() && store.completeIndex(workspace.db, id));
    },
  };
}

/** A book's sentences as its index has them, which must be current. */
export function* indexedSentences(
  workspace: Workspace,
  bookId: number,
  choice: Choice,
): Generator<BookSentence & { tokens: Token[] }> {
  const tokensOf = store.prepareTokens(workspace.reader, requireIndex(workspace, bookId, choice));
  for (const sentence of bookSentences(workspace, bookId)) yield { ...sentence, tokens: tokensOf(sentence) };
}

/** Gives a sentence's tokens if the index has them and no change has touched them, whatever state the rest is in. */
export function knownTokens(workspace: Workspace, bookId: number, choice: Choice): TokensOf {
  const index = store.selectIndex(workspace.reader, bookId, taggerOf(workspace, choice));
  if (!index) return () => undefined;
  return unchangedTokens(workspace, bookId, index.revision, store.prepareTokens(workspace.reader, index.id));
}

function unchangedTokens(
  workspace: Workspace,
  bookId: number,
  since: number,
  tokensOf: ReturnType<typeof store.prepareTokens>,
): TokensOf {
  const isStale = staleTest(workspace, bookId, since);
  return (sentence) => {
    const tokens = isStale(sentence) ? [] : tokensOf(sentence);
    return tokens.length > 0 ? tokens : undefined;
  };
}

/** A model is known by its checksum, which outlasts its name. Other code may decode otherwise. */
function taggerOf(workspace: Workspace, { model, domain }: Choice): string {
  return `${codeChecksum.tagging()} ${findModel(workspace, model).checksum} ${domain}`;
}

function stateOf(workspace: Workspace, index: store.WordIndex | undefined): IndexState {
  if (!index?.complete) return 'unfinished';
  return index.revision === currentRevision(workspace) ? 'current' : 'outdated';
}

/**
 * Brings an index to the current revision, unless another process moves it first. It keeps its old revision until the
 * last stale sentence has gone, so after a kill the next try finds the rest.
 */
async function dropStaleSentences(workspace: Workspace, bookId: number, tagger: string): Promise<Version | undefined> {
  const before = store.selectIndex(workspace.reader, bookId, tagger);
  const revision = currentRevision(workspace);
  const stale = before ? staleSentences(workspace, bookId, before.revision).map(({ start }) => start) : [];
  const isUnmoved = (): boolean => isSame(store.selectIndex(workspace.db, bookId, tagger), before);
  await workspace.writeInSteps(stale, (db, some) => {
    if (before && isUnmoved()) store.deleteIndexedSentences(db, before.id, some);
  });
  return workspace.write((db) => {
    findBook(workspace, bookId);
    if (!isUnmoved()) return undefined;
    // A process that is still at the old revision may have put some back.
    if (before) store.deleteIndexedSentences(db, before.id, stale);
    else store.retireIndexes(db, bookId, KEPT_INDEXES - 1);
    return { id: store.reopenIndex(db, bookId, tagger, revision), revision };
  });
}

function isSame(a: Version | undefined, b: Version | undefined): boolean {
  return a?.id === b?.id && a?.revision === b?.revision;
}

/** Only their own text is read, a run of neighbours at a time. */
function* missingSentences(workspace: Workspace, bookId: number, index: number): Generator<BookSentence> {
  const indexed = new Set(selectIndexedStarts(workspace.reader, index));
  const starts = selectSentenceStarts(workspace.reader, bookId);
  let first: number | undefined;
  for (const [at, start] of starts.entries()) {
    if (indexed.has(start)) continue;
    first ??= start;
    if (at + 1 < starts.length && !indexed.has(starts[at + 1])) continue;
    yield* bookSentences(workspace, bookId, { start: first, end: start + 1 });
    first = undefined;
  }
}
