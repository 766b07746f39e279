// Fits the weights by which the review queue is ranked, and prints them for main/engine/review/doubts.ts.
//
//   npm run build:main && node dist/main/scripts/fit-review.js GOLD MODEL [GOLD MODEL]...
//
// Each GOLD is a tagged dev file, and its MODEL one of JIANJIN_HOME that was adapted to its text.
import { Matrix, solve } from 'ml-matrix';
import { readCorpus } from '../engine/formats/corpus.ts';
import { mendedShare, WEIGHTS } from '../engine/review/doubts.ts';
import { type PairCues, type Question, Questions, type WordCues } from '../engine/review/questions.ts';
import { reviewedSentences } from '../engine/review/sentences.ts';
import { commonest } from '../engine/tally.ts';
import type { Span, StringIndex } from '../engine/text/offsets.ts';
import { overlap } from '../engine/text/spans.ts';
import type { TaggedWord, Token } from '../engine/text/tokens.ts';
import type { Vocabulary } from '../engine/text/vocabulary.ts';
import { openPack, openTagger } from '../service/models/models.ts';
import { openWorkspace, type Workspace } from '../store/workspace.ts';

interface GoldSentence {
  tokens: Token[];
  gold: (TaggedWord & Span<StringIndex>)[];
}

interface Judged extends Question {
  cues: WordCues | PairCues;
  /** Of the occurrences, those that the best single correction mends, less those that it spoils. */
  share: number;
}

const [RIDGE, NEWTON_STEPS, RIGHT] = [2, 12, ''];

/** For each question, how the gold has each occurrence. */
function verdictsOn(sentences: GoldSentence[]): Map<string, string[]> {
  const verdicts = new Map<string, string[]>();
  const add = (key: string, verdict: string): unknown =>
    verdicts.get(key)?.push(verdict) ?? verdicts.set(key, [verdict]);
  for (const { tokens, gold } of sentences) {
    tokens.forEach((token, at) => {
      const over = gold.filter((word) => overlap(word, token));
      const spelt = over.map(({ word, tag }) => `${word}/${tag}`).join(' ');
      add(`${token.word}/${token.tag}`, spelt === `${token.word}/${token.tag}` ? RIGHT : spelt);
      const last = over[over.length - 1];
      add(`${token.word} ${tokens[at + 1]?.word}/`, last.end === token.end ? RIGHT : last.word);
    });
  }
  return verdicts;
}

function judge(sentences: GoldSentence[], vocabulary: Vocabulary): Judged[] {
  const verdicts = verdictsOn(sentences);
  const questions = new Questions(reviewedSentences(sentences.map(({ tokens }) => tokens)), vocabulary);
  return questions.counts.map((_, number) => {
    const [question, cues] = [questions.question(number), questions.cues(number)];
    const all = verdicts.get(`${question.words.join(' ')}/${question.tag ?? ''}`) as string[];
    const wrong = all.filter((verdict) => verdict !== RIGHT);
    const mended = wrong.length > 0 ? commonest(wrong).count - (all.length - wrong.length) : 0;
    return { ...question, cues, share: Math.max(0, mended) / all.length };
  });
}

/** By Newton's method. A lone occurrence is left out: those are most, and are never near the head of a queue. */
function fit(judged: Judged[], kind: keyof typeof WEIGHTS): Record<string, number> {
  const names = Object.keys(WEIGHTS[kind]);
  const rows = judged.filter(({ words, count }) => count > 1 && words.length === { word: 1, pair: 2 }[kind]);
  const inputs = new Matrix(
    rows.map(({ cues }) => names.map((name) => (name === 'bias' ? 1 : cues[name as keyof typeof cues]))),
  );
  const weights = Object.fromEntries(names.map((name) => [name, 0]));
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const shares = rows.map(({ cues }) => mendedShare(cues, weights));
    const errors = Matrix.columnVector(rows.map(({ count, share }, at) => count * (share - shares[at])));
    const curved = inputs.clone().mulColumnVector(rows.map(({ count }, at) => count * shares[at] * (1 - shares[at])));
    const hessian = inputs
      .transpose()
      .mmul(curved)
      .add(Matrix.eye(names.length, names.length, RIDGE));
    const pull = Matrix.columnVector(names.map((name) => RIDGE * weights[name]));
    const change = solve(hessian, inputs.transpose().mmul(errors).sub(pull));
    names.forEach((name, at) => (weights[name] += change.get(at, 0)));
  }
  return Object.fromEntries(names.map((name) => [name, Number(weights[name].toFixed(2))]));
}

async function judgeFile(workspace: Workspace, path: string, model: string): Promise<Judged[]> {
  const golds = await readCorpus(path);
  const tagger = await openTagger(workspace, { model, threads: 1 });
  const taggings = await tagger.tag(golds.map((words) => words.map(({ word }) => word).join('')));
  await tagger.close();
  const sentences = taggings.map(({ tokens }, start) => {
    let end = 0;
    const gold = golds[start].map((each) => ({ ...each, start: end, end: (end += each.word.length) }));
    return { tokens, gold };
  });
  return judge(sentences, openPack(workspace, model).read('vocabulary'));
}

const given = process.argv.slice(2);
if (given.length === 0 || given.length % 2 > 0) {
  console.error('Usage: fit-review.js GOLD MODEL [GOLD MODEL]...');
  process.exit(2);
}
const workspace = openWorkspace();
let judged: Judged[] = [];
for (let at = 0; at < given.length; at += 2)
  judged = judged.concat(await judgeFile(workspace, given[at], given[at + 1]));
workspace.close();
console.log({ word: fit(judged, 'word'), pair: fit(judged, 'pair') });
