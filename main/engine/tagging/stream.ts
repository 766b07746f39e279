// Tags a text of any length in bounded memory, a batch at a time.
import type { BookOffset } from '../text/offsets.ts';
import type { CorrectedWord, SentenceTagger, Tagging } from '../text/tokens.ts';

interface Located {
  text: string;
  start: BookOffset;
}

export function* inBatches<Each extends Located>(sentences: Iterable<Each>, size = 10_000): Generator<Each[]> {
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

/** The tagger works on the next batch while the caller deals with this one. Corrected words are by sentence. */
export async function* tagInBatches<Each extends Located>(
  sentences: Iterable<Each>,
  tagger: SentenceTagger,
  correctedWords: ReadonlyMap<number, CorrectedWord[]> = new Map(),
): AsyncGenerator<{ batch: Each[]; taggings: Tagging[] }> {
  const underWay: Promise<{ batch: Each[]; taggings: Tagging[] }>[] = [];
  try {
    for (const batch of inBatches(sentences, tagger.batchCharacters)) {
      const tagged = tagger
        .tag(
          batch.map(({ text }) => text),
          batch.map(({ start }) => correctedWords.get(start) ?? []),
        )
        .then((taggings) => ({ batch, taggings }));
      tagged.catch(() => undefined); // Its failure is thrown in its turn.
      if (underWay.push(tagged) > 1) yield* underWay.splice(0, 1);
    }
    yield* underWay.splice(0);
  } finally {
    await Promise.allSettled(underWay); // The caller may close the tagger next.
  }
}
