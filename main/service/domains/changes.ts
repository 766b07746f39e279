// What adaption changed in a book, and taking a change back. That is a correction, so it holds wherever corrections do.
import { isDeepStrictEqual } from 'node:util';
import type { Checked } from '../../contract/calls/index.ts';
import type { Choice } from '../../contract/calls/parts.ts';
import type { Changes } from '../../contract/domains.ts';
import type { Difference } from '../../contract/results.ts';
import { findDisagreements } from '../../engine/counting/disagreements.ts';
import { spanOfWords } from '../../engine/counting/tagged-text.ts';
import { domainProblems } from '../../engine/errors/domains.ts';
import { covers } from '../../engine/text/spans.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import { selectSentencesWith } from '../../store/books.ts';
import { type Correction, selectCorrections } from '../../store/corrections.ts';
import type { Workspace } from '../../store/workspace.ts';
import { applyCorrection } from '../corrections/corrections.ts';
import { currentTokens } from '../corrections/current-tokens.ts';
import { IndexedBook } from '../counts/indexed-book.ts';
import { bareWords, stretchesOf, textOf, withoutTags, wordsAround } from '../evaluation/differences.ts';
import { baseOf, keepsBaseTags } from '../models/kinship.ts';
import { findModel } from '../models/models.ts';
import type { Taggers } from '../models/taggers.ts';

export function requireBase(workspace: Workspace, model: string): string {
  const base = baseOf(workspace, findModel(workspace, model));
  if (!base) throw domainProblems.baseMissing(model);
  return base;
}

function pairOf(workspace: Workspace, { model, domain }: Choice): { base: Choice; withTags: boolean } {
  const base = { model: requireBase(workspace, model), domain: 'S' };
  return { base, withTags: keepsBaseTags(findModel(workspace, model), domain) };
}

export function listChanges(workspace: Workspace, { bookId, ...choice }: Checked<'changes'>): Changes {
  const { base, withTags } = pairOf(workspace, choice);
  const [now, before] = [choice, base].map((each) => new IndexedBook(workspace, bookId, each));
  const { found, ...agreement } = findDisagreements(now.stretches, before.text, withTags);
  const differences = Array.from(found.values(), ({ count, first: [ours, theirs] }): Difference => {
    const readings = [now.tokensIn(ours), before.tokensIn(theirs)];
    const { start: sentence, from, tokens } = now.sentenceAround(ours.from);
    const site = { sentence, start: readings[0][0].start, end: readings[0][readings[0].length - 1].end };
    return {
      readings: (withTags ? readings : readings.map(withoutTags)).map(bareWords),
      count,
      ...wordsAround(tokens, ours.from - from, ours.to - from),
      first: { site, span: spanOfWords(now.text, ours) },
    };
  });
  return { ...agreement, withTags, differences: differences.sort((a, b) => b.count - a.count) };
}

/** Only where the two models now read just so: the same characters may be rightly changed elsewhere. */
export async function revertChange(
  workspace: Workspace,
  taggers: Taggers,
  { bookId, readings: change, ...choice }: Checked<'revertChange'>,
): Promise<number> {
  const { base, withTags } = pairOf(workspace, choice);
  const correction = correctionTo(change[1]);
  const exclusions = selectExclusions(workspace.reader, bookId);
  const sentences = selectSentencesWith(workspace.reader, bookId, correction.text).filter(
    ({ start }) => !covers(exclusions, start),
  );
  const now = await currentTokens(workspace, taggers, { ...choice, bookId }, sentences);
  const before = await currentTokens(workspace, taggers, { ...base, bookId }, sentences);
  const sites = sentences.flatMap(({ start: sentence }, at) =>
    stretchesOf(withTags ? [now[at], before[at]] : [now[at], before[at]].map(withoutTags))
      .filter(({ readings }) => isDeepStrictEqual(readings.map(bareWords), change))
      .map(({ readings: [[{ start }]] }) => ({ sentence, start })),
  );
  if (sites.length === 0) throw domainProblems.changeGone(correction.text);
  return workspace.write((db) => {
    applyCorrection(workspace, bookId, correction, sites);
    return selectCorrections(db, bookId).reduce((newest, { id }) => Math.max(newest, id), 0);
  });
}

function correctionTo(words: TaggedWord[]): Correction {
  let end = 0;
  const correctedWords = words.map(({ word, tag }) => ({ start: end, end: (end += word.length), ...(tag && { tag }) }));
  return { text: textOf(words), correctedWords };
}
