// The finished model reads the corpus once. That gives the learned words their counts, and the books their indexes.
import { isDeepStrictEqual } from 'node:util';
import { PARTS } from '../packs/parts.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import { deviceFor, workOn } from '../runtime/devices.ts';
import type { TrustedWords, ViewedSentence, WordLists } from '../tagging/listed-words.ts';
import { inBatches, overlapping } from '../tagging/stream.ts';
import { Tagger } from '../tagging/tagger.ts';
import type { CorrectedWord, Tagging } from '../text/tokens.ts';
import type { RawSentence } from './labelled.ts';
import { keptBranch } from './methods.ts';
import type { Settings } from './settings.ts';
import { type AdaptionSource, type AdaptionState, modelSoFar } from './state.ts';

export interface FinishedReading {
  /** Of each sentence of the corpus. */
  taggings: Tagging[];
  /** In the order that they had then. The counts from this reading may put them in another. */
  learnedWords: TrustedWords;
  /** Whether it was computed on the CPU in int8, as an index is. */
  suitsIndex: boolean;
}

/** Under the newest domain type, and with the weights rounded as a pack keeps them. Yields `report` of the part done. */
export async function* readFinished<Event>(
  source: AdaptionSource,
  corpus: RawSentence[],
  { state, settings }: { state: AdaptionState; settings: Settings },
  options: RuntimeOptions,
  report: (part: number) => Event,
): AsyncGenerator<Event, FinishedReading> {
  const weights = PARTS.weights.decode(Buffer.from(PARTS.weights.encode(state.weights)));
  const model = modelSoFar(source, { ...state, weights }, keptBranch(settings), state.subdomains.length);
  const isOnCpu = (await deviceFor(workOn('tagging', model.weights), options)) === 'cpu';
  const tagger = new Tagger(model, options);
  tagger.useWords(source.userWords);
  const tag = (batch: RawSentence[]): Promise<Tagging[]> =>
    tagger.tag(
      batch.map(({ text }) => text),
      batch.map(({ correctedWords = [] }) => correctedWords),
    );
  const taggings: Tagging[] = [];
  try {
    for await (const some of overlapping(inBatches(corpus, tagger.batchCharacters), tag)) {
      for (const tagging of some) taggings.push(tagging);
      yield report(taggings.length / corpus.length);
    }
  } finally {
    await tagger.close();
  }
  return { taggings, learnedWords: state.lexicon.trusted, suitsIndex: isOnCpu && options.precision !== 'float32' };
}

/** All that a tagger with these lists is told of a sentence. One network reads it alike wherever this is alike. */
function briefing(lists: WordLists): (sentence: ViewedSentence) => unknown {
  const { words } = lists;
  return (sentence) => [
    sentence.correctedWords,
    lists.lookUp(sentence),
    words.matches(sentence.symbols).map(([start, end]) => [start, end]),
  ];
}

/** Whether a sentence of the corpus, as it was read `then`, reads the same `now` and with the corrections that it has. */
export function sameReadingTest(
  then: WordLists,
  now: WordLists,
): (sentence: RawSentence, correctedWords: readonly CorrectedWord[]) => boolean {
  const [before, after] = [then, now].map(briefing);
  return (sentence, correctedWords) => isDeepStrictEqual(before(sentence), after({ ...sentence, correctedWords }));
}
