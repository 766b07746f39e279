// A correction is tied to characters of the text, not to a model's reading of them, so it holds under any
// model, and whatever becomes of the chapters and exclusions.
import type { Checked } from '../../contract/calls/index.ts';
import { correctionProblems } from '../../engine/errors/corrections.ts';
import { covers, overlap } from '../../engine/text/spans.ts';
import type { CorrectedWord } from '../../engine/text/tokens.ts';
import { viewOf } from '../../engine/text/view.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import { selectSentenceText } from '../../store/books.ts';
import {
  type Correction,
  deleteCorrection,
  insertCorrection,
  selectCorrectionText,
  type Site,
  selectCorrections,
  selectSites,
} from '../../store/corrections.ts';
import { selectGivenWords } from '../../store/given-words.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook, WHOLE_BOOK } from '../books/books.ts';
import { act } from '../history/history.ts';

/** By where their sentence starts. */
export type BookCorrections = Map<number, CorrectedWord[]>;

/** The settled words of the sentences that start in a span, in order: the corrections, over any that the file gave. */
export function correctedWordsOf(workspace: Workspace, bookId: number, span = WHOLE_BOOK): BookCorrections {
  const [byHand, given] = [
    handCorrectionsOf(workspace, bookId, span),
    selectGivenWords(workspace.reader, bookId, span),
  ];
  if (given.size === 0) return byHand;
  const layer = (words: BookCorrections, marks: Partial<CorrectedWord>): Parameters<typeof overlayCorrections>[0] =>
    [...words].map(([sentence, each]) => ({
      sentence,
      start: 0,
      correctedWords: each.map((word) => ({ ...word, ...marks })),
    }));
  return overlayCorrections([...layer(given, { keepsTag: true, given: true }), ...layer(byHand, { keepsTag: true })]);
}

export function handCorrectionsOf(workspace: Workspace, bookId: number, span = WHOLE_BOOK): BookCorrections {
  const db = workspace.reader;
  // One transaction, since another thread may be adding a correction.
  const [corrections, sites] = db.transaction(
    () => [selectCorrections(db, bookId), selectSites(db, bookId, span)] as const,
  )();
  const wordsOfCorrection = new Map(corrections.map(({ id, correctedWords }) => [id, correctedWords]));
  return overlayCorrections(sites.map((site) => ({ ...site, correctedWords: wordsOfCorrection.get(site.id) ?? [] })));
}

/** A later one replaces what it overlaps. */
export function overlayCorrections(sites: (Site & Pick<Correction, 'correctedWords'>)[]): BookCorrections {
  const found: BookCorrections = new Map();
  for (const { sentence, start, correctedWords } of sites) {
    const added = shiftWords(correctedWords, start);
    const kept = (found.get(sentence) ?? []).filter((corrected) => !added.some((each) => overlap(each, corrected)));
    found.set(
      sentence,
      [...kept, ...added].sort((a, b) => a.start - b.start),
    );
  }
  return new Map([...found].sort(([a], [b]) => a - b));
}

/** The corrected words outside the passages that are left out. */
export function includedCorrections(workspace: Workspace, bookId: number): BookCorrections {
  const exclusions = selectExclusions(workspace.reader, bookId);
  return new Map([...correctedWordsOf(workspace, bookId)].filter(([sentence]) => !covers(exclusions, sentence)));
}

/** Applies a correction at all of these sites or, if it doesn't fit one, at none. Returns the id of the act. */
export function applyCorrection(workspace: Workspace, bookId: number, correction: Correction, sites: Site[]): number {
  requireFit(workspace, { bookId, correction, sites });
  return act(workspace, { kind: 'correct', subject: correction.text, bookId }, (db, actId) => {
    insertCorrection(db, bookId, correction, sites);
    return actId;
  });
}

/** As one act: all of them or, if one doesn't fit, none. */
export function applyCorrections(workspace: Workspace, corrections: Checked<'applyCorrection'>[]): void {
  for (const each of corrections) requireFit(workspace, each);
  const subject = String(corrections.reduce((sum, { sites }) => sum + sites.length, 0));
  act(workspace, { kind: 'correctHits', subject, bookId: corrections[0].bookId }, (db) => {
    for (const { bookId, correction, sites } of corrections) insertCorrection(db, bookId, correction, sites);
  });
}

function requireFit(workspace: Workspace, { bookId, correction, sites }: Checked<'applyCorrection'>): void {
  findBook(workspace, bookId);
  const fits = ({ sentence, start }: Site): boolean =>
    fitsAt(correction, selectSentenceText(workspace.reader, bookId, sentence) ?? '', start);
  if (!sites.every(fits)) throw correctionProblems.correctionDoesNotFit(correction.text);
}

export function removeCorrection(workspace: Workspace, id: number): void {
  const found = selectCorrectionText(workspace.reader, id);
  if (!found) return;
  act(workspace, { kind: 'removeCorrection', subject: found.text, bookId: found.bookId }, (db) =>
    deleteCorrection(db, id),
  );
}

/** Whether the sentence has its text there, and none of its words would split a number or the like. */
export function fitsAt({ text, correctedWords }: Correction, sentence: string, at: number): boolean {
  if (!sentence.startsWith(text, at)) return false;
  const { starts, ends } = viewOf(sentence);
  return shiftWords(correctedWords, at).every(
    ({ start, end }, index, placed) =>
      start >= (placed[index - 1]?.end ?? at) &&
      start < end &&
      end <= at + text.length &&
      starts.includes(start) &&
      ends.includes(end),
  );
}

export function shiftWords(correctedWords: CorrectedWord[], at: number): CorrectedWord[] {
  return correctedWords.map((corrected) => ({ ...corrected, start: at + corrected.start, end: at + corrected.end }));
}
