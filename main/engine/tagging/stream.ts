// Tags a text of any length in bounded memory, a batch at a time.
import type { Architecture } from '../network/architecture.ts';
import type { BookOffset } from '../text/offsets.ts';
import type { CorrectedWord, SentenceTagger, Tagging } from '../text/tokens.ts';

interface Located {
  text: string;
  start: BookOffset;
}

/** What a tagger of this architecture has as its `batchCharacters`. */
export const batchCharactersOf = ({ pretrained }: Architecture): number => (pretrained ? 5000 : 30_000);

export function* inBatches<Each extends { text: string }>(sentences: Iterable<Each>, size = 10_000): Generator<Each[]> {
  let batch: Each[] = [];
  let characters = 0;
  for (const sentence of sentences) {
    batch.push(sentence);
    characters += sentence.text.length;
    if (characters < size) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}

/** The work on the next batch goes on while the caller deals with this one's result. */
export async function* overlapping<Batch, Result>(
  batches: Iterable<Batch>,
  work: (batch: Batch) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  try {
    for (const batch of batches) {
      const result = work(batch);
      result.catch(() => undefined); // Its failure is thrown in its turn.
      if (underWay.push(result) > 1) yield* underWay.splice(0, 1);
    }
    yield* underWay.splice(0);
  } finally {
    await Promise.allSettled(underWay); // The caller may close the tagger next.
  }
}

/** Corrected words are by sentence. */
export function tagBatch(
  batch: Located[],
  tagger: SentenceTagger,
  correctedWords: ReadonlyMap<number, CorrectedWord[]>,
): Promise<Tagging[]> {
  return tagger.tag(
    batch.map(({ text }) => text),
    batch.map(({ start }) => correctedWords.get(start) ?? []),
  );
}

export function tagInBatches<Each extends Located>(
  sentences: Iterable<Each>,
  tagger: SentenceTagger,
  correctedWords: ReadonlyMap<number, CorrectedWord[]> = new Map(),
): AsyncGenerator<{ batch: Each[]; taggings: Tagging[] }> {
  return overlapping(inBatches(sentences, tagger.batchCharacters), async (batch) => ({
    batch,
    taggings: await tagBatch(batch, tagger, correctedWords),
  }));
}
