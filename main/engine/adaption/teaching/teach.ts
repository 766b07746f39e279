// Makes the taught domain type: the newest one, with an output layer for the user's tags, trained on the checked
// sentences and then on those and its own reading of the book. It works on a copy, so no other domain type changes.
import { trains } from '../../network/parameters.ts';
import { only } from '../../network/weight-plan.ts';
import { type LearnedWord, trustedWords } from '../../packs/learned-words.ts';
import type { Taught } from '../../packs/manifest.ts';
import { Random } from '../../random.ts';
import { mapValues, type Weights } from '../../runtime/arrays.ts';
import type { RuntimeOptions } from '../../runtime/compile.ts';
import type { Model } from '../../tagging/tagger.ts';
import type { Example } from '../../training/examples.ts';
import type { Corpus } from '../../training/source-corpus.ts';
import { teachingSteps } from '../budget.ts';
import type { RawSentence } from '../labelled.ts';
import { lengthOf } from '../methods.ts';
import type { Settings } from '../settings.ts';
import type { AdaptionSource } from '../state.ts';
import { correspondenceOf, counterpartOf, wordClassesOf } from './correspondence.ts';
import { type Course, ROWS, train } from './course.ts';
import { outputLayer } from './output-layer.ts';
import { practiceOf } from './practice.ts';
import { originOf, type Standard, standardOf, wordsIn } from './standard.ts';
import { wordsInStandard } from './words.ts';

/** What a pack keeps of the taught domain type. */
export interface TaughtDomain {
  description: Taught;
  /** Only those that teaching changed. */
  weights: Weights;
  words: LearnedWord[];
}

/** What an adaption has come to before teaching. */
export interface Pupil {
  source: Omit<AdaptionSource, 'replay'>;
  corpus: RawSentence[];
  /** The newest domain type. */
  newest: Model;
  learned: LearnedWord[];
}

/** Of the steps. */
const FIRST_ROUND = 0.35;
/** Of what the second round reads. The rest is checked sentences. */
const PRACTICE = 0.6;

/** Yields `report` of the part done. */
export async function* teach<Event>(
  pupil: Pupil,
  checked: Corpus[],
  settings: Settings,
  options: RuntimeOptions,
  report: (part: number) => Event,
): AsyncGenerator<Event, TaughtDomain> {
  yield report(0);
  const standard = standardOf(checked, pupil.newest);
  const { model, weights, words, upos } = await untaught(pupil, standard, options);
  const { userWords } = pupil.source;
  const { seed } = settings;
  const course: Course = { model, isOwn: (name) => name in weights, standard, userWords, seed };
  const steps = teachingSteps(wordsIn(checked), settings);
  const first = Math.ceil(FIRST_ROUND * steps);

  for await (const { step } of train(course, 'checked', standard.examples, first, options)) yield report(step / steps);
  const wanted = PRACTICE * (steps - first) * ROWS * model.architecture.window;
  const practice = await practiceOf(pupil.corpus, course, wanted, new Random(seed, 'practice'), options);
  for await (const { step } of train(course, 'practice', mixed(standard.examples, practice), steps - first, options))
    yield report((first + step) / steps);

  const { tags, punctuationTags } = model;
  return { description: { tags, punctuationTags, upos, ...originOf(checked) }, weights, words };
}

/** The model before training. It shares `weights`, those to be trained, with no other. A published BERT stays frozen. */
async function untaught(
  { source, newest, learned }: Pupil,
  standard: Standard,
  options: RuntimeOptions,
): Promise<Omit<TaughtDomain, 'description'> & Pick<Taught, 'upos'> & { model: Model }> {
  const counts = await correspondenceOf(standard, { ...newest, learnedWords: trustedWords(learned) }, options);
  const upos = wordClassesOf(standard, newest, counts);
  const words = wordsInStandard(learned, standard, (tag) => counterpartOf(tag, standard, newest, counts));
  const isTrained = trains(newest.architecture, !newest.architecture.pretrained);
  const trained = only(newest.weights, (name) => name in source.model.weights && isTrained(name));
  const copies = mapValues(trained, ({ shape, data }) => ({ shape, data: data.slice() }));
  const weights = { ...copies, ...outputLayer(newest.weights, counts) };
  const model = {
    ...newest,
    tags: standard.tags,
    punctuationTags: standard.punctuationTags,
    weights: { ...newest.weights, ...weights },
    learnedWords: trustedWords(words, upos),
  };
  return { model, weights, words, upos };
}

/** The checked sentences are repeated to make up their share. */
function mixed(checked: Example[], practice: Example[]): Example[] {
  const times = Math.round(((1 - PRACTICE) * lengthOf(practice)) / (PRACTICE * lengthOf(checked)));
  return [...practice, ...Array.from({ length: Math.max(1, times) }, () => checked).flat()];
}
