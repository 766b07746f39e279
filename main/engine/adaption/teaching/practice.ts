// Sentences of the book as the half-taught model reads them. Learning these under noise evens out what a few checked
// sentences leave to chance.
import type { Random } from '../../random.ts';
import type { RuntimeOptions } from '../../runtime/compile.ts';
import { Tagger } from '../../tagging/tagger.ts';
import type { Example } from '../../training/examples.ts';
import type { RawSentence } from '../labelled.ts';
import type { Course } from './course.ts';

/** The share that is kept, the surest for their length. */
const KEPT = 0.8;

/** About so many `characters`, if the book has them. Corrected sentences may be of another standard, so it has none. */
export async function practiceOf(
  corpus: RawSentence[],
  { model, userWords }: Pick<Course, 'model' | 'userWords'>,
  characters: number,
  random: Random,
  options: RuntimeOptions,
): Promise<Example[]> {
  let room = characters / KEPT;
  const sentences = random
    .shuffled(corpus.filter(({ correctedWords }) => !correctedWords?.length))
    .filter(({ symbols }) => (room -= symbols.length) >= 0);
  // A preference for longer words would be learned, and then count twice.
  const tagger = new Tagger({ ...model, wordWeight: 1 }, options);
  tagger.useWords(userWords);
  const readings = await tagger.read(sentences).finally(() => tagger.close());
  return readings
    .map(({ labels, logProbability }, i) => ({
      symbols: sentences[i].symbols,
      labels,
      sureness: logProbability / labels.length,
    }))
    .sort((a, b) => b.sureness - a.sureness)
    .slice(0, Math.ceil(KEPT * sentences.length));
}
