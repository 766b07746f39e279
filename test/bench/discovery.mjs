// Fits the weights of main/engine/discovery/evidence.ts to dev files, and shows what each kind of evidence adds.
//
//   npm run build:main && node test/bench/discovery.mjs DATA [MODEL]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix, solve } from 'ml-matrix';
import { candidatesIn, WEIGHTS } from '../../dist/main/engine/discovery/evidence.js';
import { Survey } from '../../dist/main/engine/discovery/survey.js';
import { tryOut } from '../../dist/main/engine/discovery/trial.js';
import { readCorpus } from '../../dist/main/engine/formats/corpus.js';
import { Tagger } from '../../dist/main/engine/tagging/tagger.js';
import { WordList } from '../../dist/main/engine/tagging/word-list.js';
import { viewOf } from '../../dist/main/engine/text/view.js';
import { loadModel, openPack } from '../../dist/main/service/models/models.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';

/** Gold, raw text if it isn't the gold's own, and weight: small files count more, and another word standard less. */
const FILES = [
  ['target/fanren/dev.txt', 'target/fanren/raw.txt', 3],
  ['target/medicine/dev.txt', 'target/medicine/raw.txt', 1.5],
  ['target/zhuxian/ctb.dev.txt', 'target/zhuxian/raw.txt', 0.7],
  ['source/lcmc-fiction.dev.txt', null, 0.7],
  ['source/lcmc-nonfiction.dev.txt', null, 0.5],
  ['source/news.dev.txt', null, 1],
];
const KINDS = {
  'the book’s statistics': ['count', 'bound', 'cohesion'],
  'the source’s vocabulary': ['commonest', 'first', 'knownPart'],
  'the model’s doubts': ['loose', 'whole', 'wholeAtBest'],
  'the trials': ['wholeOnTrial', 'noun'],
};
const RIDGE = 2;

const [data, name] = process.argv.slice(2);
if (!data) {
  console.error('Usage: discovery.mjs DATA [MODEL]');
  process.exit(2);
}
const workspace = openWorkspace();
const pack = openPack(workspace, name);
const model = { ...loadModel(workspace, pack), wordWeight: 1 };
const tagger = new Tagger(model);
const sigmoid = (x) => 1 / (1 + Math.exp(-x));

/** For each string, how often the gold has it as a word, less how often it cuts inside it. */
function marginsIn(gold, strings) {
  const [list, margins] = [WordList.of(strings), new Map()];
  for (const sentence of gold) {
    const words = sentence.map(({ word }) => viewOf(word).symbols);
    const wordAt = words.flatMap((word, i) => Array(word.length).fill(i));
    for (const [start, end, number] of list.matches(words.join(''))) {
      const isCut = wordAt[start] !== wordAt[end - 1];
      const string = list.words[number];
      if (isCut || words[wordAt[start]] === string) margins.set(string, (margins.get(string) ?? 0) + (isCut ? -1 : 1));
    }
  }
  return margins;
}

async function examplesOf([file, raw, weight]) {
  const gold = await readCorpus(join(data, file), {});
  const texts = raw
    ? readFileSync(join(data, raw), 'utf8').split('\n')
    : gold.map((words) => words.map(({ word }) => word).join(''));
  const sentences = texts.map((text) => ({ text, ...viewOf(text) }));
  const survey = new Survey(sentences);
  for (const reading of await tagger.read(sentences)) survey.add(reading);
  // The model was trained on the source's rare words, so its doubts about those teach nothing.
  const vocabulary = pack.read('vocabulary');
  const candidates = candidatesIn(survey, vocabulary).filter(({ symbols }) => !vocabulary.has(symbols));
  const margins = marginsIn(
    gold,
    candidates.map(({ symbols }) => symbols),
  );
  // Those that are hopeless by every measure would only cost time.
  const judged = candidates.filter(
    ({ symbols, evidence }) => margins.has(symbols) && evidence.wholeAtBest + evidence.cohesion > -7,
  );
  return (await tryOut(judged, survey, tagger, model.tags)).map(({ symbols, evidence }) => {
    const margin = margins.get(symbols);
    const changed = (1 - sigmoid(evidence.whole)) * sigmoid(evidence.wholeOnTrial);
    // A string matters as far as it is common and the model doesn't already take it for a word.
    const importance = weight * Math.max(Math.abs(margin), 1) ** 0.7 * (1.15 - sigmoid(evidence.whole));
    return { file, symbols, evidence, isWord: Number(margin >= 0), importance, gain: margin * changed };
  });
}

const inputsOf = ({ evidence }, names) => [1, ...names.map((each) => evidence[each])];
const scoreOf = (example, names, weights) => inputsOf(example, names).reduce((sum, x, i) => sum + x * weights[i], 0);

/** Newton's method. */
function fit(examples, names) {
  const x = new Matrix(examples.map((example) => inputsOf(example, names)));
  let weights = Matrix.zeros(x.columns, 1);
  for (let step = 0; step < 10; step++) {
    const chances = x.mmul(weights).to1DArray().map(sigmoid);
    const errors = Matrix.columnVector(examples.map(({ isWord, importance }, i) => importance * (isWord - chances[i])));
    const curved = x
      .clone()
      .mulColumnVector(examples.map(({ importance }, i) => importance * chances[i] * (1 - chances[i])));
    const hessian = x
      .transpose()
      .mmul(curved)
      .add(Matrix.eye(x.columns, x.columns, RIDGE));
    weights = Matrix.add(weights, solve(hessian, x.transpose().mmul(errors).sub(Matrix.mul(weights, RIDGE))));
  }
  return weights.to1DArray();
}

/** With weights fitted to the other files: the log loss, and about how many words would be mended, net, in each file. */
function heldOut(examples, names) {
  let [loss, total] = [0, 0];
  const gains = FILES.map(([held]) => {
    const weights = fit(
      examples.filter(({ file }) => file !== held),
      names,
    );
    let gain = 0;
    for (const example of examples.filter(({ file }) => file === held)) {
      const score = scoreOf(example, names, weights);
      loss -= example.importance * Math.log(sigmoid(example.isWord ? score : -score));
      total += example.importance;
      if (score > 0) gain += example.gain;
    }
    return Math.round(gain);
  });
  return [(loss / total).toFixed(4), ...gains];
}

const examples = [];
for (const file of FILES) examples.push(...(await examplesOf(file)));
await tagger.close();
const names = Object.keys(WEIGHTS);
const weights = fit(examples, names);
console.log(Object.fromEntries(['BIAS', ...names].map((each, i) => [each, Number(weights[i].toFixed(2))])));
console.log(['Evidence', 'Log loss', ...FILES.map(([file]) => file)].join(' | '));
console.log(['All', ...heldOut(examples, names)].join(' | '));
for (const [kind, some] of Object.entries(KINDS)) {
  console.log(
    [
      `Without ${kind}`,
      ...heldOut(
        examples,
        names.filter((each) => !some.includes(each)),
      ),
    ].join(' | '),
  );
}
