// Algorithm 1, fine-grained adaption. M_1 is the base model, so an iteration here runs from line 4 to the next line 3.
import type { RuntimeOptions } from '../runtime/compile.ts';
import { WordLists } from '../tagging/listed-words.ts';
import { fractionDone, type Phase, sizeOfText, stepsFor, type TextSize } from './budget.ts';
import { applyConditions } from './conditions.ts';
import type { AdaptionEvent, Finish, Selection } from './events.ts';
import { readFinished } from './finished-reading.ts';
import type { Labelled, RawSentence } from './labelled.ts';
import { Labeller } from './labeller.ts';
import { proposalsOf } from './lexicon.ts';
import { choose, conditionsOf, iterationsOf, POLICIES, sampleOf } from './methods.ts';
import { MixedTrainer } from './mixed-training.ts';
import type { Settings } from './settings.ts';
import type { AdaptionState, AdaptionSource } from './state.ts';
import { correctedSample } from './user-words.ts';
import { Vetting } from './vetting.ts';

export class Adaption {
  private readonly source: AdaptionSource;
  private readonly corpus: RawSentence[];
  private readonly state: AdaptionState;
  private readonly settings: Settings;
  private readonly options: RuntimeOptions;
  private readonly size: TextSize;
  private readonly vetting: Vetting;
  private readonly labeller: Labeller;
  private readonly trainer: MixedTrainer;

  /** `state` is changed in place. Given one that was saved at a `trained` event, the run goes on from there. */
  constructor(
    source: AdaptionSource,
    corpus: RawSentence[],
    state: AdaptionState,
    settings: Settings,
    options: RuntimeOptions,
  ) {
    this.source = source;
    this.corpus = corpus;
    this.state = state;
    this.settings = settings;
    this.options = options;
    this.size = sizeOfText(corpus);
    this.vetting = new Vetting(source, corpus, POLICIES[settings.method].discovers);
    this.labeller = new Labeller(source, state, settings, options);
    this.trainer = new MixedTrainer(source, state, settings, options);
  }

  /** With `given`, another run's ST_1, ST_2 …, it selects nothing itself. */
  async *run(given?: Selection[]): AsyncGenerator<AdaptionEvent> {
    const { lexicon, subdomains } = this.state;
    try {
      for (let i = subdomains.length + 1; i <= iterationsOf(this.settings); i++) {
        const selection = given ? given.at(i - 1) : yield* this.select(i);
        if (!selection) break; // line 2: converged
        lexicon.add(selection.newWords);
        subdomains.push(selection.chosen.map(({ sentence, labels }) => ({ sentence: sentence.number, labels }))); // line 15
        yield { ...this.at('training', i, 0), phase: 'selected', ...selection };
        yield* this.train(i); // line 3
        yield { ...this.at('training', i, 1), phase: 'trained' };
      }
    } finally {
      await this.trainer.close();
    }
    yield { phase: 'done', iteration: subdomains.length, fraction: 1, ...(yield* this.finish()) };
  }

  /** ST_i, unless it is empty. */
  private async *select(i: number): AsyncGenerator<AdaptionEvent, Selection | undefined> {
    const { settings, vetting } = this;
    const { lexicon, subdomains } = this.state;
    const { mostLabelled } = POLICIES[settings.method];

    const selected = new Set(subdomains.flat().map(({ sentence }) => sentence));
    const remaining = this.corpus.filter(({ number }) => !selected.has(number)); // line 16
    const labelled = yield* this.label(sampleOf(remaining, mostLabelled, i), i); // line 4
    const topK = vetting.admissible(proposalsOf(labelled), lexicon).slice(0, settings.topK);
    const newWords = lexicon.unite(topK, i); // line 5
    const { eligible, rejected } = applyConditions(labelled, i, lexicon, settings.threshold, conditionsOf(settings)); // lines 6 to 14
    const evenShare = remaining.length / labelled.length / (iterationsOf(settings) - i + 1);
    const chosen = choose(eligible, evenShare, settings);

    if (chosen.length > 0)
      return { chosen, newWords, rejected, candidates: labelled.length, deferred: eligible.length - chosen.length };
    lexicon.remove(newWords); // This iteration leaves nothing behind.
    return undefined;
  }

  private async *label(sentences: RawSentence[], i: number): AsyncGenerator<AdaptionEvent, Labelled[]> {
    const labelled: Labelled[] = [];
    for await (const { some, part } of this.labeller.label(sentences)) {
      labelled.push(...some);
      yield { ...this.at('labelling', i, part), phase: 'labelling' };
    }
    return labelled;
  }

  private async *train(i: number): AsyncGenerator<AdaptionEvent> {
    const { corpus, settings, state } = this;
    const corrected: Labelled[] = [];
    const settled = correctedSample(corpus, (i - 1) / iterationsOf(settings));
    for await (const { some } of this.labeller.label(settled)) corrected.push(...some);
    const lessons = {
      subdomains: state.subdomains.map((selection) =>
        selection.map(({ sentence, labels }) => ({ symbols: corpus[sentence].symbols, labels })),
      ),
      corrected: corrected.map(({ sentence: { symbols }, labels }) => ({ symbols, labels })),
      learnedWords: new WordLists([], state.lexicon.trusted, this.source.userWords).words,
    };
    for await (const { losses, part } of this.trainer.train(lessons, stepsFor(this.size, settings)))
      yield { ...this.at('training', i, part), phase: 'training', losses };
  }

  /** L_tgt, with each pair's count in the finished model's reading, if there is such a model. */
  private async *finish(): AsyncGenerator<AdaptionEvent, Finish> {
    const { source, corpus, state, settings, options } = this;
    const { lexicon, subdomains } = state;
    if (subdomains.length === 0) return { learned: lexicon.words };
    const report = (part: number): AdaptionEvent => ({
      ...this.at('counting', subdomains.length, part),
      phase: 'counting',
    });
    const reading = yield* readFinished(source, corpus, { state, settings }, options, report);
    return { learned: lexicon.countedIn(corpus, reading.taggings), reading };
  }

  private at(phase: Phase, iteration: number, part: number): { iteration: number; fraction: number } {
    return { iteration, fraction: fractionDone(this.size, this.settings, { phase, iteration, part }) };
  }
}
