// A correction is tied to characters of the text, not to a model's reading of them, so it holds under any
// model, and whatever becomes of the chapters and exclusions.
import { rollup } from 'd3-array';
import type { Checked } from '../../contract/calls/index.ts';
import { correctionProblems } from '../../engine/errors/corrections.ts';
import { covers, overlap } from '../../engine/text/spans.ts';
import type { CorrectedWord } from '../../engine/text/tokens.ts';
import { ALL_APART, viewOf } from '../../engine/text/view.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import {
  type Correction,
  deleteCorrection,
  insertCorrection,
  selectCorrectionText,
  type Site,
  selectCorrectedWords,
  selectSentencesAt,
  insertCorrections,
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
  // One transaction, since another thread may be removing a correction.
  const [sites, wordsOfCorrection] = workspace.read(() => {
    const found = selectSites(workspace.reader, bookId, span);
    return [
      found,
      selectCorrectedWords(
        workspace.reader,
        found.map(({ id }) => id),
      ),
    ] as const;
  });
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
  requireFit(workspace, bookId, [{ ...correction, sites }]);
  return act(workspace, { kind: 'correct', subject: correction.text, bookId }, (db, actId) => {
    insertCorrection(db, bookId, correction, sites);
    return actId;
  });
}

/** As one act: all of them or, if one doesn't fit, none. */
export function applyCorrections(workspace: Workspace, corrections: Checked<'applyCorrection'>[]): void {
  const byBook = rollup(
    corrections,
    (own) => own.map(({ correction, sites }) => ({ ...correction, sites })),
    ({ bookId }) => bookId,
  );
  for (const [bookId, own] of byBook) requireFit(workspace, bookId, own);
  const subject = String(corrections.reduce((sum, { sites }) => sum + sites.length, 0));
  act(workspace, { kind: 'correctHits', subject, bookId: corrections[0].bookId }, (db) => {
    for (const [bookId, own] of byBook) insertCorrections(db, bookId, own);
  });
}

function requireFit(workspace: Workspace, bookId: number, corrections: (Correction & { sites: Site[] })[]): void {
  findBook(workspace, bookId);
  const texts = selectSentencesAt(
    workspace.reader,
    bookId,
    corrections.flatMap(({ sites }) => sites.map(({ sentence }) => sentence)),
  );
  const misfit = corrections.find(
    (each) => !each.sites.every(({ sentence, start }) => fitsAt(each, texts.get(sentence) ?? '', start)),
  );
  if (misfit) throw correctionProblems.correctionDoesNotFit(misfit.text);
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
  const withNeighbours = sentence.slice(Math.max(at - 1, 0), at + text.length + 1);
  const view = ALL_APART.test(withNeighbours) ? undefined : viewOf(sentence);
  return correctedWords.every(
    ({ start, end }, index) =>
      start >= (correctedWords[index - 1]?.end ?? 0) &&
      start < end &&
      end <= text.length &&
      (!view || (view.starts.includes(at + start) && view.ends.includes(at + end))),
  );
}

export function shiftWords(correctedWords: CorrectedWord[], at: number): CorrectedWord[] {
  return correctedWords.map((corrected) => ({ ...corrected, start: at + corrected.start, end: at + corrected.end }));
}
