// A book's repeated strings, each with what speaks for and against its being a word at a first look.
import { mean, sum } from 'd3-array';
import { wordProbability } from '../tagging/decoder.ts';
import { FREQUENCY_STEPS } from '../tagging/general-lexicon.ts';
import type { Model } from '../tagging/tagger.ts';
import { opensWord, tagOf } from '../text/labels.ts';
import { uposOf } from '../text/upos.ts';
import { isUnfamiliar, type Vocabulary } from '../text/vocabulary.ts';
import { type Candidate, type FirstLook, logOdds } from './evidence.ts';
import { neighboursOf, type RepeatedString, repeatsIn } from './repeats.ts';
import { NOUN, PERSON, sortOfTag } from './sorts.ts';
import type { Survey } from './survey.ts';

/** The base model, and the words that it was trained on. */
export interface Knowledge {
  model: Pick<Model, 'tags' | 'generalLexicon'>;
  vocabulary: Vocabulary;
}

/** A string whose ends the model would hardly ever cut at is not looked into. */
const LEAST_EDGES = 0.05;
/** A word that the model knows well may yet be a name here, if the book has it this often, and at this many times the source's rate. */
const OVERUSED = { count: 4, times: 5 };
const GRAMMATICAL = ['ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'NUM', 'PART', 'PRON', 'SCONJ'];

export function* candidatesIn(survey: Survey, knowledge: Knowledge): Generator<Candidate> {
  const repeats = repeatsIn(survey.text);
  const witness = new Witness(survey, knowledge, repeats);
  for (const repeat of repeats)
    if (witness.isCandidate(repeat)) yield { ...repeat, evidence: witness.evidenceOf(repeat) };
}

class Witness {
  private readonly survey: Survey;
  private readonly knowledge: Knowledge;
  private readonly counts: Map<string, number>;
  private readonly aloneness: Map<string, number>;
  /** The source's characters, for each of the book's. */
  private readonly scale: number;
  /** For each tag, 1 or 0. */
  private readonly is: Record<'name' | 'noun' | 'verb' | 'grammatical', number[]>;

  constructor(survey: Survey, knowledge: Knowledge, repeats: RepeatedString[]) {
    this.survey = survey;
    this.knowledge = knowledge;
    this.counts = new Map(repeats.map(({ symbols, offsets }) => [symbols, offsets.length]));
    this.aloneness = survey.aloneness();
    this.scale = sum(knowledge.vocabulary, ([word, count]) => word.length * count) / survey.text.length;
    const where = (test: (tag: string) => boolean): number[] => knowledge.model.tags.map(test).map(Number);
    this.is = {
      name: where((tag) => sortOfTag(tag) >= PERSON),
      noun: where((tag) => sortOfTag(tag) === NOUN),
      verb: where((tag) => uposOf(tag) === 'VERB'),
      grammatical: where((tag) => GRAMMATICAL.includes(uposOf(tag))),
    };
  }

  isCandidate({ symbols, offsets }: RepeatedString): boolean {
    const { survey } = this;
    if (symbols.length < 2) return false;
    const isOverused = offsets.length >= OVERUSED.count && this.overuse(symbols) >= OVERUSED.times;
    if (!isUnfamiliar(symbols, this.knowledge.vocabulary) && !(isOverused && this.inSource(symbols))) return false;
    const edges = sum(offsets, (at) => survey.edges(at, symbols.length));
    return edges > LEAST_EDGES * offsets.length;
  }

  evidenceOf({ symbols, offsets }: RepeatedString): FirstLook {
    const { survey, is } = this;
    const { list, frequencies, classes } = this.knowledge.model.generalLexicon;
    const [length, count, last] = [symbols.length, offsets.length, symbols.length - 1];
    const cuts = Array.from({ length: last }, (_, i) => [symbols.slice(0, i + 1), symbols.slice(i + 1)]);
    const shareOf = (part: string): number => count / (this.counts.get(part) ?? count);
    const [left, right] = [-1, length].map((shift) => neighboursOf(survey.text, offsets, shift));
    const whole = offsets.map((at) => wordProbability(survey.roles, at, at + length));
    const average = (measure: (offset: number) => number): number => sum(offsets, measure) / count;
    const read = (as: number[], shift: number): number => average((at) => as[tagOf(survey.labels[at + shift])]);
    const listed = list.numberOf(symbols) ?? -1;
    return {
      length,
      count: Math.log(count),
      rate: Math.log(count / survey.text.length),
      leftBound: left.bound,
      rightBound: right.bound,
      leftVariety: left.variety,
      rightVariety: right.variety,
      cohesion: Math.log(Math.min(...cuts.map((parts) => Math.max(...parts.map(shareOf))))),
      firstNeeded: shareOf(symbols.slice(1)),
      lastNeeded: shareOf(symbols.slice(0, last)),
      known: this.inSource(symbols),
      overuse: Math.log(this.overuse(symbols)),
      commonest: Math.max(...Array.from(symbols, (symbol) => this.inSource(symbol))),
      first: this.inSource(symbols[0]),
      last: this.inSource(symbols[last]),
      knownPart: Math.max(...cuts.flat().map((part) => (part.length > 1 ? this.inSource(part) : 0))),
      listed: listed < 0 ? 0 : 1 + (frequencies[listed] ?? 0) / FREQUENCY_STEPS,
      listedClass: classes[listed] ?? 0,
      whole: mean(whole, logOdds) ?? 0,
      wholeShare: sum(whole) / count,
      wholeAtBest: logOdds(whole.reduce((a, b) => Math.max(a, b))),
      opens: logOdds(average((at) => survey.opening(at))),
      closes: logOdds(average((at) => survey.closing(at + last))),
      pieces: average((at) => 1 + survey.labels.subarray(at + 1, at + length).filter(opensWord).length),
      firstLoose: this.aloneness.get(symbols[0]) ?? 0,
      lastLoose: this.aloneness.get(symbols[last]) ?? 0,
      firstName: read(is.name, 0),
      lastName: read(is.name, last),
      lastNoun: read(is.noun, last),
      firstVerb: read(is.verb, 0),
      lastVerb: read(is.verb, last),
      firstGrammatical: read(is.grammatical, 0),
      lastGrammatical: read(is.grammatical, last),
    };
  }

  private inSource(word: string): number {
    return Math.log1p(this.knowledge.vocabulary.get(word) ?? 0);
  }

  private overuse(word: string): number {
    return (this.scale * (this.counts.get(word) ?? 0)) / (1 + (this.knowledge.vocabulary.get(word) ?? 0));
  }
}
