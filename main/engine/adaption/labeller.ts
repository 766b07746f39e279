// Labels raw sentences with the latest model, under the latest domain type.
import type { RuntimeOptions } from '../runtime/compile.ts';
import { Tagger } from '../tagging/tagger.ts';
import { type Labelled, type RawSentence, wordsOf } from './labelled.ts';
import { keptBranch, majorBranch, POLICIES } from './methods.ts';
import type { Settings } from './settings.ts';
import { type AdaptionState, modelSoFar, type AdaptionSource } from './state.ts';

/** Whether the labels are to be trained on, or are the finished model's output. */
type Use = 'lessons' | 'output';

const SENTENCES_AT_ONCE = 512;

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

  private tagger(use: Use): Tagger {
    const branch = use === 'output' ? keptBranch(this.settings) : majorBranch(this.settings);
    const model = modelSoFar(this.source, this.state, branch, this.state.subdomains.length);
    // A preference for longer words, once trained on, would grow with every iteration.
    const wordWeight = use === 'output' ? model.wordWeight : 1;
    // The first iteration labels as S, and yet with the words just discovered.
    const tagger = new Tagger({ ...model, wordWeight, learnedWords: this.state.lexicon.trusted }, this.options);
    tagger.useWords(this.source.userWords);
    return tagger;
  }

  /** Yields them some at a time, with the part that is then done. */
  async *label(sentences: RawSentence[], use: Use): AsyncGenerator<{ some: Labelled[]; part: number }> {
    const { model, vocabulary } = this.source;
    const tagger = this.tagger(use);
    try {
      for (let first = 0; first < sentences.length; first += SENTENCES_AT_ONCE) {
        const raw = sentences.slice(first, first + SENTENCES_AT_ONCE);
        const some = (await tagger.read(raw)).map((reading, i) => {
          const { labels, logProbability } = reading;
          const words = wordsOf(raw[i], reading, model.tags, vocabulary);
          const confidence = POLICIES[this.settings.method].confidence(logProbability, labels.length);
          return { sentence: raw[i], labels, words, logProbability, confidence };
        });
        yield { some, part: (first + raw.length) / sentences.length };
      }
    } finally {
      await tagger.close();
    }
  }
}
