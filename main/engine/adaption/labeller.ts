// Labels raw sentences with the latest model, under the latest domain type.
import type { RuntimeOptions } from '../runtime/compile.ts';
import { inBatches, overlapping } from '../tagging/stream.ts';
import { Tagger } from '../tagging/tagger.ts';
import { type Labelled, type RawSentence, wordsOf } from './labelled.ts';
import { majorBranch, POLICIES } from './methods.ts';
import type { Settings } from './settings.ts';
import { type AdaptionState, modelSoFar, type AdaptionSource } from './state.ts';

export class Labeller {
  private readonly source: AdaptionSource;
  private readonly state: AdaptionState;
  private readonly settings: Settings;
  private readonly options: RuntimeOptions;

  constructor(source: AdaptionSource, state: AdaptionState, settings: Settings, options: RuntimeOptions) {
    this.source = source;
    this.state = state;
    this.settings = settings;
    this.options = options;
  }

  private tagger(): Tagger {
    const model = modelSoFar(this.source, this.state, majorBranch(this.settings), this.state.subdomains.length);
    // A preference for longer words, once trained on, would grow with every iteration.
    // The first iteration labels as S, and yet with the words just discovered.
    const tagger = new Tagger({ ...model, wordWeight: 1, learnedWords: this.state.lexicon.trusted }, this.options);
    tagger.useWords(this.source.userWords);
    return tagger;
  }

  /** Yields them some at a time, with the part that is then done. */
  async *label(sentences: RawSentence[]): AsyncGenerator<{ some: Labelled[]; part: number }> {
    if (sentences.length === 0) return;
    const { model, vocabulary } = this.source;
    const tagger = this.tagger();
    try {
      const batches = overlapping(inBatches(sentences, tagger.batchCharacters), async (raw) => ({
        raw,
        readings: await tagger.read(raw),
      }));
      let done = 0;
      for await (const { raw, readings } of batches) {
        const some = readings.map((reading, i) => {
          const { labels, logProbability } = reading;
          const words = wordsOf(raw[i], reading, model.tags, vocabulary);
          const confidence = POLICIES[this.settings.method].confidence(logProbability, labels.length);
          return { sentence: raw[i], labels, words, logProbability, confidence };
        });
        yield { some, part: (done += raw.length) / sentences.length };
      }
    } finally {
      await tagger.close();
    }
  }
}
