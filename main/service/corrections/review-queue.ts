// The review queue, and the sentence in which a word is put to the user.
import type { Checked } from '../../contract/calls/index.ts';
import type { SentenceReading } from '../../contract/corrections.ts';
import type { Comparison } from '../../contract/results.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { type Doubt, rankQuestions } from '../../engine/review/doubts.ts';
import type { ReviewedText } from '../../engine/review/questions.ts';
import { overlap } from '../../engine/text/spans.ts';
import { viewOf } from '../../engine/text/view.ts';
import { selectSentenceText } from '../../store/books.ts';
import { deleteSkipped, insertSkipped, selectSkipped } from '../../store/corrections.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { IndexedBook } from '../counts/indexed-book.ts';
import { act } from '../history/history.ts';
import { openPack } from '../models/models.ts';
import type { Taggers } from '../models/taggers.ts';
import { correctedWordsOf } from './corrections.ts';

const QUEUE_LENGTH = 200;

/** The book's index must be current. */
export function reviewQueue(workspace: Workspace, { bookId, ...choice }: Checked<'doubts'>): Doubt[] {
  const book = new IndexedBook(workspace, bookId, choice);
  const isWanted = unskipped(workspace, bookId);
  const queue: Doubt[] = [];
  const vocabulary = openPack(workspace, choice.model).read('vocabulary');
  for (const { tag, count, example } of rankQuestions(reviewedText(workspace, bookId, book), vocabulary)) {
    const [sentence, tokens] = [book.sentenceAround(example.from).start, book.tokensIn(example)];
    const [words, end] = [tokens.map(({ word }) => word), tokens[tokens.length - 1].end];
    const doubt = { words, tag, count, example: { sentence, start: tokens[0].start, end } };
    if (isWanted(doubt) && queue.push(doubt) === QUEUE_LENGTH) break;
  }
  return queue;
}

function reviewedText(workspace: Workspace, bookId: number, book: IndexedBook): ReviewedText {
  const { text, stretches, confidences } = book;
  const corrected = new Uint8Array(text.typeIds.length);
  for (const [start, words] of correctedWordsOf(workspace, bookId)) {
    const sentence = book.sentenceStarting(start);
    sentence.tokens.forEach((token, at) => {
      corrected[sentence.from + at] = Number(words.some((word) => overlap(word, token)));
    });
  }
  return { text, stretches, confidences, corrected, followsSpace: (at) => book.followsSpace(at) };
}

/** What a comparison's domain types disagree on, less what has been corrected or skipped since. */
export function disputedWords(workspace: Workspace, bookId: number, { domains, differences }: Comparison): Doubt[] {
  const correctedWords = correctedWordsOf(workspace, bookId);
  const doubts = differences.flatMap(({ readings, count, first }): Doubt[] => {
    if (!first || correctedWords.get(first.site.sentence)?.some((word) => overlap(word, first.site))) return [];
    const words = readings[readings.length - 1].map(({ word }) => word);
    return [
      { words, count, example: first.site, readings: readings.map((words, at) => ({ domain: domains[at], words })) },
    ];
  });
  return doubts.filter(unskipped(workspace, bookId));
}

function unskipped(workspace: Workspace, bookId: number): (doubt: Doubt) => boolean {
  const skipped = new Set(selectSkipped(workspace.reader, bookId));
  return ({ words }) => !skipped.has(words.join(' '));
}

/** Keeps a question out of the book's queue, under every model. Returns the id of the act. */
export function skipDoubt(workspace: Workspace, { bookId, words }: Checked<'skipDoubt'>): number {
  findBook(workspace, bookId);
  const subject = words.join(' ');
  return act(workspace, { kind: 'skipDoubt', subject, bookId }, (db, actId) => {
    insertSkipped(db, bookId, subject);
    return actId;
  });
}

export function askAgain(workspace: Workspace, bookId: number): void {
  findBook(workspace, bookId);
  act(workspace, { kind: 'askAgain', subject: '', bookId }, (db) => deleteSkipped(db, bookId));
}

export async function readSentence(
  workspace: Workspace,
  taggers: Taggers,
  { bookId, sentence: start, ...choice }: Checked<'readSentence'>,
): Promise<SentenceReading> {
  const text = selectSentenceText(workspace.reader, bookId, start);
  if (!text) throw workspaceProblems.passageOutsideBook(findBook(workspace, bookId).name);
  const [{ tokens }] = await taggers.tagBook(choice, bookId, [{ start, text }]);
  const { starts, ends } = viewOf(text);
  return {
    text,
    tokens,
    pieces: starts.map((from, at) => ({ start: from, end: ends[at] })),
    correctedWords: correctedWordsOf(workspace, bookId, { start, end: start + 1 }).get(start) ?? [],
  };
}
