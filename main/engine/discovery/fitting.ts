// Fits the weights of the evidence to one model. Its doubts, and its standard's idea of a word, are its own.
import { Matrix, solve } from 'ml-matrix';
import type { RuntimeOptions } from '../runtime/compile.ts';
import { type Model, Tagger } from '../tagging/tagger.ts';
import { WordList } from '../tagging/word-list.ts';
import { tally } from '../tally.ts';
import type { TaggedWord } from '../text/tokens.ts';
import { viewOf } from '../text/view.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { candidatesIn, type DiscoveryWeights, type Evidence, oddsOfWord, PRIOR } from './evidence.ts';
import { Survey } from './survey.ts';
import { tryOut } from './trial.ts';

/** A repeated string of a text with gold words. */
export interface Judged {
  evidence: Evidence;
  isWord: boolean;
  importance: number;
}

/** How firmly each weight is held to the prior, against the sum of the importances. */
const RIDGE = 10;
const NEWTON_STEPS = 10;
/** Strings that are this hopeless by the model and by the book would only cost time. */
const HOPELESS = -7;

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/** For each string, how often the gold has it as a word, less how often it cuts inside it. */
function marginsIn(gold: TaggedWord[][], strings: WordList): Map<string, number> {
  const margins = new Map<string, number>();
  for (const sentence of gold) {
    const words = sentence.map(({ word }) => viewOf(word).symbols);
    const wordAt = words.flatMap((word, i) => Array<number>(word.length).fill(i));
    for (const [start, end, number] of strings.matches(words.join(''))) {
      const isCut = wordAt[start] !== wordAt[end - 1];
      if (isCut || words[wordAt[start]] === strings.words[number])
        tally(margins, strings.words[number], isCut ? -1 : 1);
    }
  }
  return margins;
}

/** `raw` is the text in which to look for repeats: by default, the gold's own. */
export async function judgeRepeats(
  { gold, raw = gold.map((words) => words.map(({ word }) => word).join('')) }: { gold: TaggedWord[][]; raw?: string[] },
  model: Model,
  vocabulary: Vocabulary,
  options: RuntimeOptions,
): Promise<Judged[]> {
  const tagger = new Tagger({ ...model, wordWeight: 1 }, options); // As discovery reads.
  try {
    const sentences = raw.map((text) => ({ text, ...viewOf(text) }));
    const survey = new Survey(sentences);
    for (const reading of await tagger.read(sentences)) survey.add(reading);
    // The model was trained on the source's rare words, so its doubts about those teach nothing.
    const candidates = candidatesIn(survey, vocabulary).filter(
      ({ symbols, evidence }) => !vocabulary.has(symbols) && evidence.wholeAtBest + evidence.cohesion > HOPELESS,
    );
    const margins = marginsIn(gold, WordList.of(candidates.map(({ symbols }) => symbols)));
    const inGold = candidates.filter(({ symbols }) => margins.has(symbols));
    return (await tryOut(inGold, survey, tagger, model.tags)).map(({ symbols, evidence }) => {
      const margin = margins.get(symbols) ?? 0;
      // A string matters as far as it is common and the model doesn't already take it for a word.
      const importance = Math.max(Math.abs(margin), 1) ** 0.7 * (1.15 - sigmoid(evidence.whole));
      return { evidence, isWord: margin >= 0, importance };
    });
  } finally {
    await tagger.close();
  }
}

/** A logistic regression, by Newton's method. With few strings, it stays near the prior. */
export function fitWeights(judged: Judged[]): DiscoveryWeights {
  if (judged.length === 0) return PRIOR;
  const names = Object.keys(PRIOR) as (keyof DiscoveryWeights)[];
  const inputs = new Matrix(judged.map(({ evidence }) => names.map((name) => ({ ...evidence, bias: 1 })[name])));
  const weights = { ...PRIOR };
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const chances = judged.map(({ evidence }) => sigmoid(oddsOfWord(evidence, weights)));
    const errors = judged.map(({ isWord, importance }, i) => importance * (Number(isWord) - chances[i]));
    const curvatures = judged.map(({ importance }, i) => importance * chances[i] * (1 - chances[i]));
    const pull = Matrix.columnVector(names.map((name) => RIDGE * (weights[name] - PRIOR[name])));
    const hessian = inputs.transpose().mmul(inputs.clone().mulColumnVector(curvatures));
    const gradient = inputs.transpose().mmul(Matrix.columnVector(errors)).sub(pull);
    const change = solve(hessian.add(Matrix.eye(names.length, names.length, RIDGE)), gradient);
    names.forEach((name, i) => (weights[name] += change.get(i, 0)));
  }
  for (const name of names) weights[name] = Number(weights[name].toFixed(2));
  return weights;
}

export function logLoss(judged: Judged[], weights: DiscoveryWeights): number {
  let [loss, total] = [0, 0];
  for (const { evidence, isWord, importance } of judged) {
    loss -= importance * Math.log(sigmoid((isWord ? 1 : -1) * oddsOfWord(evidence, weights)));
    total += importance;
  }
  return loss / total;
}
