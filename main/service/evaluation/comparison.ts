// How several domain types read one book, as the Reader would show it under each.
import type { Comparison } from '../../contract/results.ts';
import { sha256 } from '../../engine/checksum.ts';
import { codeChecksum } from '../../engine/code-checksum.ts';
import { inBatches } from '../../engine/tagging/stream.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook, includedSentences } from '../books/books.ts';
import { includedCorrections } from '../corrections/corrections.ts';
import { userWordsOf } from '../corrections/dictionary.ts';
import { dictionaryRevision } from '../corrections/revisions.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { keepsBaseTags } from '../models/kinship.ts';
import { findModel, openTagger, type OpenTagger } from '../models/models.ts';
import { DifferenceTally, markDifferences, withoutTags } from './differences.ts';

const KEPT_DIFFERENCES = 200;
const KEPT_SENTENCES = 50;

/** A digest of what decides a comparison, besides its model and domain types. */
export function comparisonBasis(workspace: Workspace, bookId: number): string {
  const sources = workspace.read(() => [
    selectExclusions(workspace.reader, bookId),
    [...includedCorrections(workspace, bookId)],
    dictionaryRevision(workspace),
  ]);
  return sha256(JSON.stringify([codeChecksum.tagging(), sources]));
}

/** It reads the book, its corrections and the dictionary as they are when it starts. */
export async function runComparison(
  { model, bookId, domains }: TaskOf<'compare'>,
  context: JobContext,
): Promise<Comparison> {
  const { workspace } = context;
  const { characters } = findBook(workspace, bookId);
  const { included, corrections, userWords, basis } = workspace.read(() => ({
    included: [...includedSentences(workspace, bookId)],
    corrections: includedCorrections(workspace, bookId),
    userWords: userWordsOf(workspace),
    basis: comparisonBasis(workspace, bookId),
  }));
  const choice = { ...(await context.runtime()), ...userWords, characters, model };
  const withTags = domains.every((domain) => keepsBaseTags(findModel(workspace, model), domain));
  const tally = new DifferenceTally();
  const [differing, agreeing]: TaggedWord[][][][] = [[], []];
  const taggers: OpenTagger[] = [];
  try {
    for (const domain of domains) taggers.push(await openTagger(workspace, { ...choice, domain }));
    for (const batch of inBatches(included)) {
      await context.yieldProgress({ fraction: batch[0].start / characters });
      const texts = batch.map(({ text }) => text);
      const correctedWords = batch.map(({ start }) => corrections.get(start) ?? []);
      const taggings = await Promise.all(taggers.map((tagger) => tagger.tag(texts, correctedWords)));
      batch.forEach((sentence, index) => {
        const readings = taggings.map((each) => (withTags ? each[index].tokens : withoutTags(each[index].tokens)));
        const kept = tally.add(readings, sentence) ? agreeing : differing;
        if (kept.length < KEPT_SENTENCES) kept.push(readings);
      });
    }
  } finally {
    for (const tagger of taggers) await tagger.close();
  }
  const { words, sameWords, sameWordsAndTags, kinds } = tally;
  const differences = tally.commonest(KEPT_DIFFERENCES);
  const sentences = [...differing, ...agreeing]
    .slice(0, KEPT_SENTENCES)
    .map((readings) => markDifferences(readings, 'sameWordsAndTags'));
  return { basis, domains, words, sameWords, sameWordsAndTags, withTags, kinds, differences, sentences };
}
