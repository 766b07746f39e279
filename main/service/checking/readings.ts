// What a model alone makes of checked sentences. No correction and no dictionary reaches it, or the user's work on a
// sample would raise that sample's figure.
import type { Choice } from '../../contract/calls/parts.ts';
import { insertReading, selectChecks, selectReadings } from '../../store/checks.ts';
import { selectSites } from '../../store/corrections.ts';
import type { SampleSentence } from '../../store/samples.ts';
import type { Workspace } from '../../store/workspace.ts';
import { WHOLE_BOOK } from '../books/books.ts';
import { findModel, openPack } from '../models/models.ts';
import { learnedFrom } from '../models/studied.ts';
import type { Taggers } from '../models/taggers.ts';
import { byBook, drawnSentences, visibleSamples } from './samples.ts';

type SentenceOfBook = Pick<SampleSentence, 'bookId' | 'start' | 'text'>;

/** Stores the readings that are not there yet. */
export async function keepReadings(
  workspace: Workspace,
  taggers: Taggers,
  choice: Choice,
  sentences: SentenceOfBook[],
): Promise<void> {
  const model = { checksum: findModel(workspace, choice.model).checksum, domain: choice.domain };
  const kept = byBook((bookId) => selectReadings(workspace.reader, bookId, model));
  const missing = sentences.filter(({ bookId, start }) => !kept(bookId).has(start));
  if (missing.length === 0) return;
  const isLearned = learnedTest(workspace, choice);
  const taggings = await taggers.tagAlone(
    choice,
    missing.map(({ text }) => text),
  );
  const readings = missing.map((sentence, at) =>
    isLearned(sentence) ? null : taggings[at].tokens.map(({ word, tag }) => ({ word, tag })),
  );
  workspace.write((db) =>
    missing.forEach(({ bookId, start }, at) => insertReading(db, bookId, start, model, readings[at])),
  );
}

/** For the method paragraph, which gives the figure of a sample that the book is in. */
export async function keepReadingsOfBook(
  workspace: Workspace,
  taggers: Taggers,
  { bookId, ...choice }: Choice & { bookId: number },
): Promise<void> {
  const samples = visibleSamples(workspace).map(({ id }) => drawnSentences(workspace, id));
  const sentences = samples.filter((drawn) => drawn.some((each) => each.bookId === bookId)).flat();
  await keepReadings(
    workspace,
    taggers,
    choice,
    sentences.filter(({ check }) => check),
  );
}

/** A model of the first release doesn't say which corrected sentences it learned from, so any may be one. */
function learnedTest(workspace: Workspace, choice: Choice): (sentence: SentenceOfBook) => boolean {
  const pack = openPack(workspace, choice.model);
  if (pack.has('studied') || !pack.manifest.adaption?.guidance.correctedSentences) {
    const learned = learnedFrom(workspace, choice);
    return ({ text }) => learned(text);
  }
  const corrected = byBook((bookId) => {
    const starts = selectSites(workspace.reader, bookId, WHOLE_BOOK).map(({ sentence }) => sentence);
    // A check, which no such model has seen, is one of its sentence's corrections.
    for (const { start } of selectChecks(workspace.reader, bookId)) starts.splice(starts.indexOf(start), 1);
    return new Set(starts);
  });
  return ({ bookId, start }) => corrected(bookId).has(start);
}
