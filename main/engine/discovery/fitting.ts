// Fits discovery to one model, on texts that it was not trained on. Its doubts, and its standard's words, are its own.
import type { DiscoveryWeights, Tree } from '../packs/discovery-weights.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import { type Model, Tagger } from '../tagging/tagger.ts';
import { WordList } from '../tagging/word-list.ts';
import { commonest } from '../tally.ts';
import type { TaggedWord } from '../text/tokens.ts';
import { viewOf } from '../text/view.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { candidatesIn, type Knowledge } from './candidates.ts';
import { type Cues, fitCues } from './cues.ts';
import { Clerk, hopefulsAmong } from './dossier.ts';
import type { Candidate } from './evidence.ts';
import { growForest } from './forest.ts';
import { HOPEFUL, type Question, SORT, USAGE, WORD } from './questions.ts';
import { PERSON, sortOfTag } from './sorts.ts';
import { Survey, type Surveyor } from './survey.ts';

/** A text in which to look for repeats, and the words of some of its sentences. */
export interface GoldText {
  gold: TaggedWord[][];
  /** By default, the gold's own. */
  raw?: string[];
}

/** What the gold says of a string. */
interface Truth {
  /** How often it is a word, less how often it is cut. */
  margin: number;
  /** The sort of each occurrence that is a word. */
  sorts: number[];
}

type Judged<Subject> = Subject & { truth: Truth };

/** An occurrence inside a longer word counts this much against a string. */
const INSIDE = 0.1;
/** Of the many strings that are plainly phrases by the prior and by the gold, every so-manyth stands for the rest. */
const PLAIN = { score: -3, every: 10 };
/** With fewer, use alone is too poor a guide to be asked. */
const LEAST_WORDS = 2000;

function truthsIn(gold: TaggedWord[][], strings: WordList): Map<string, Truth> {
  const truths = new Map<string, Truth>();
  for (const sentence of gold) {
    const words = sentence.map(({ word }) => viewOf(word).symbols);
    const wordAt = words.flatMap((word, i) => Array<number>(word.length).fill(i));
    for (const [start, end, number] of strings.matches(words.join(''))) {
      const symbols = strings.words[number];
      const truth = truths.get(symbols) ?? { margin: 0, sorts: [] };
      truths.set(symbols, truth);
      if (wordAt[start] !== wordAt[end - 1]) truth.margin--;
      else if (words[wordAt[start]] !== symbols) truth.margin -= INSIDE;
      else {
        truth.margin++;
        truth.sorts.push(sortOfTag(sentence[wordAt[start]].tag));
      }
    }
  }
  return truths;
}

const isWord = ({ truth }: Judged<object>): boolean => truth.margin > 0;
const sortOf = ({ truth }: Judged<object>): number => commonest(truth.sorts).value;

/** A string matters as far as it is common and the model doesn't already take it for a word. */
const wordImportance = ({ truth, evidence }: Judged<Pick<Candidate, 'evidence'>>): number =>
  Math.max(Math.abs(truth.margin), 0.5) ** 0.6 * (1.15 - evidence.wholeShare);

const sortImportance = ({ truth }: Judged<object>): number => Math.sqrt(truth.sorts.length);

function grow<Subject>(
  question: Question<Subject>,
  subjects: Judged<Subject>[],
  answerOf: (subject: Judged<Subject>) => number | boolean,
  importanceOf: (subject: Judged<Subject>) => number,
): Tree[] {
  const lessons = subjects.map((subject) => ({
    evidence: question.evidenceOf(subject),
    prior: question.priorOf(subject),
    answer: Number(answerOf(subject)),
    importance: importanceOf(subject),
  }));
  return growForest(lessons, question);
}

function growHopeful(candidates: Judged<Candidate>[]): Tree[] {
  const isPlain = (each: Judged<Candidate>): boolean => !isWord(each) && HOPEFUL.priorOf(each)[0] < PLAIN.score;
  const sample = candidates.filter((each, i) => !isPlain(each) || i % PLAIN.every === 0);
  return grow(HOPEFUL, sample, isWord, (each) => wordImportance(each) * (isPlain(each) ? PLAIN.every : 1));
}

/** `cuesOf` gives cues that have not learned that text. */
export async function fitForests(
  texts: GoldText[],
  tagger: Surveyor,
  knowledge: Knowledge,
  cuesOf: (text: number) => Cues,
): Promise<Omit<DiscoveryWeights, keyof Cues>> {
  const surveyed = [];
  for (const { gold, raw = gold.map((words) => words.map(({ word }) => word).join('')) } of texts) {
    const sentences = raw.map((text) => ({ text, ...viewOf(text) }));
    const survey = new Survey(sentences);
    for (const reading = survey.read(tagger); !(await reading.next()).done;);
    const candidates = [...candidatesIn(survey, knowledge)];
    const truths = truthsIn(gold, WordList.of(candidates.map(({ symbols }) => symbols)));
    const judge = <Subject extends Pick<Candidate, 'symbols'>>(subjects: Subject[]): Judged<Subject>[] =>
      subjects.flatMap((subject) => {
        const truth = truths.get(subject.symbols);
        return truth ? { ...subject, truth } : [];
      });
    surveyed.push({ survey, candidates, judge });
  }
  const hopeful = growHopeful(surveyed.flatMap(({ candidates, judge }) => judge(candidates)));

  const dossiers = surveyed.flatMap(({ survey, candidates, judge }, number) => {
    const hopefuls = hopefulsAmong(candidates, hopeful);
    const clerk = new Clerk(survey, knowledge.model.tags, hopefuls, cuesOf(number));
    return judge(hopefuls).map((each) => ({ ...clerk.dossierOf(each), truth: each.truth }));
  });
  const words = dossiers.filter(isWord);
  return {
    hopeful,
    word: grow(WORD, dossiers, isWord, wordImportance),
    sort: grow(SORT, words, sortOf, sortImportance),
    usage: words.length < LEAST_WORDS ? [] : grow(USAGE, words, (each) => sortOf(each) === PERSON, sortImportance),
  };
}

/** The cues come from the corpus that the model was trained on, and the forests from sentences that it was not. */
export async function fitToDevFile(
  gold: TaggedWord[][],
  model: Model,
  source: { examples: Parameters<typeof fitCues>[0]; vocabulary: Vocabulary },
  options: RuntimeOptions,
): Promise<DiscoveryWeights> {
  const cues = fitCues(source.examples, model.tags);
  const tagger = new Tagger({ ...model, wordWeight: 1 }, options);
  try {
    return { ...cues, ...(await fitForests([{ gold }], tagger, { model, vocabulary: source.vocabulary }, () => cues)) };
  } finally {
    await tagger.close();
  }
}
