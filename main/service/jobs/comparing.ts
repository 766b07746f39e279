import type { Comparison } from '../../contract/results.ts';
import { inBatches } from '../../engine/tagging/stream.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import { findBook, includedSentences } from '../books.ts';
import { DifferenceTally, markDifferences } from '../differences.ts';
import { openTagger, type OpenTagger } from '../models.ts';
import type { Bench, TaskOf } from './tasks.ts';

const KEPT_DIFFERENCES = 200;
const KEPT_SENTENCES = 50;

/** Has each domain type read the whole book, less what the user left out. */
export async function runComparison({ model, bookId, domains }: TaskOf<'compare'>, bench: Bench): Promise<Comparison> {
  const { workspace } = bench;
  const { characters } = findBook(workspace, bookId);
  const runtime = { ...(await bench.runtime()), characters };
  const tally = new DifferenceTally();
  const [differing, agreeing]: TaggedWord[][][][] = [[], []];
  const taggers: OpenTagger[] = [];
  try {
    for (const domain of domains) taggers.push(await openTagger(workspace, { model, domain, ...runtime }));
    for (const batch of inBatches(includedSentences(workspace, bookId))) {
      await bench.breathe({ fraction: batch[0].start / characters });
      const texts = batch.map(({ text }) => text);
      const taggings = await Promise.all(taggers.map((tagger) => tagger.tag(texts)));
      texts.forEach((_, index) => {
        const readings = taggings.map((each) => each[index].tokens.map(({ word, tag }) => ({ word, tag })));
        const kept = tally.add(readings) ? agreeing : differing;
        if (kept.length < KEPT_SENTENCES) kept.push(readings);
      });
    }
  } finally {
    for (const tagger of taggers) await tagger.close();
  }
  const { words, sameWords, sameWordsAndTags } = tally;
  const sentences = [...differing, ...agreeing]
    .slice(0, KEPT_SENTENCES)
    .map((readings) => markDifferences(readings, 'sameWordsAndTags'));
  return { domains, words, sameWords, sameWordsAndTags, differences: tally.commonest(KEPT_DIFFERENCES), sentences };
}
