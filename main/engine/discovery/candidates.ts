// A book's repeated strings, each with what speaks for and against its being a word at a first look.
import { sum } from 'd3-array';
import { wordProbability } from '../tagging/decoder.ts';
import { FREQUENCY_STEPS } from '../tagging/general-lexicon.ts';
import type { Model } from '../tagging/tagger.ts';
import { tagOf } from '../text/labels.ts';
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
  for (const repeat of repeats) {
    const { symbols, offsets } = repeat;
    if (witness.isCandidate(repeat)) yield { symbols, offsets, evidence: witness.evidenceOf(repeat) };
  }
}

function total(values: number[], measure: (value: number) => number): number {
  let all = 0;
  for (let i = 0; i < values.length; i++) all += measure(values[i]);
  return all;
}

class Witness {
  private readonly survey: Survey;
  private readonly knowledge: Knowledge;
  private readonly counts = new Map<string, number>();
  private readonly aloneness: Float64Array;
  /** `inSource` of each character, by its code. */
  private readonly characters = new Float64Array(2 ** 16);
  /** The source's characters, for each of the book's. */
  private readonly scale: number;
  /** For each tag, 1 or 0. */
  private readonly is: Record<'name' | 'noun' | 'verb' | 'grammatical', number[]>;

  constructor(survey: Survey, knowledge: Knowledge, repeats: RepeatedString[]) {
    this.survey = survey;
    this.knowledge = knowledge;
    for (const { symbols, offsets } of repeats) {
      this.counts.set(symbols, offsets.length);
      if (symbols.length === 1) this.characters[symbols.charCodeAt(0)] = this.inSource(symbols);
    }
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
    const edges = total(offsets, (at) => survey.edges(at, symbols.length));
    return edges > LEAST_EDGES * offsets.length;
  }

  evidenceOf({ symbols, offsets }: RepeatedString): FirstLook {
    const { survey, is } = this;
    const { list, frequencies, classes } = this.knowledge.model.generalLexicon;
    const [length, count, last] = [symbols.length, offsets.length, symbols.length - 1];
    const { cohesion, firstNeeded, lastNeeded, knownPart, commonest } = this.partsOf(symbols, count);
    const left = neighboursOf(survey.text, offsets, -1);
    const right = neighboursOf(survey.text, offsets, length);
    const whole = offsets.map((at) => wordProbability(survey.roles, at, at + length));
    const average = (measure: (offset: number) => number): number => total(offsets, measure) / count;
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
      cohesion,
      firstNeeded,
      lastNeeded,
      known: this.inSource(symbols),
      overuse: Math.log(this.overuse(symbols)),
      commonest,
      first: this.characters[symbols.charCodeAt(0)],
      last: this.characters[symbols.charCodeAt(last)],
      knownPart,
      listed: listed < 0 ? 0 : 1 + (frequencies[listed] ?? 0) / FREQUENCY_STEPS,
      listedClass: classes[listed] ?? 0,
      whole: total(whole, logOdds) / count,
      wholeShare: total(whole, Number) / count,
      wholeAtBest: logOdds(whole.reduce((a, b) => Math.max(a, b))),
      opens: logOdds(average((at) => survey.opening(at))),
      closes: logOdds(average((at) => survey.closing(at + last))),
      pieces: average((at) => survey.pieces(at, length)),
      firstLoose: this.aloneness[symbols.charCodeAt(0)],
      lastLoose: this.aloneness[symbols.charCodeAt(last)],
      firstName: read(is.name, 0),
      lastName: read(is.name, last),
      lastNoun: read(is.noun, last),
      firstVerb: read(is.verb, 0),
      lastVerb: read(is.verb, last),
      firstGrammatical: read(is.grammatical, 0),
      lastGrammatical: read(is.grammatical, last),
    };
  }

  /** From each way of cutting it in two. */
  private partsOf(
    symbols: string,
    count: number,
  ): Pick<FirstLook, 'cohesion' | `${'first' | 'last'}Needed` | 'knownPart' | 'commonest'> {
    const parts = {
      cohesion: Infinity,
      firstNeeded: 0,
      lastNeeded: 0,
      knownPart: 0,
      commonest: this.characters[symbols.charCodeAt(0)],
    };
    for (let cut = 1; cut < symbols.length; cut++) {
      const head = symbols.slice(0, cut);
      const tail = symbols.slice(cut);
      const headShare = count / (this.counts.get(head) ?? count);
      const tailShare = count / (this.counts.get(tail) ?? count);
      if (head.length === 1) parts.firstNeeded = tailShare;
      else parts.knownPart = Math.max(parts.knownPart, this.inSource(head));
      if (tail.length === 1) parts.lastNeeded = headShare;
      else parts.knownPart = Math.max(parts.knownPart, this.inSource(tail));
      parts.cohesion = Math.min(parts.cohesion, Math.log(Math.max(headShare, tailShare)));
      parts.commonest = Math.max(parts.commonest, this.characters[symbols.charCodeAt(cut)]);
    }
    return parts;
  }

  private inSource(word: string): number {
    return Math.log1p(this.knowledge.vocabulary.get(word) ?? 0);
  }

  private overuse(word: string): number {
    return (this.scale * (this.counts.get(word) ?? 0)) / (1 + (this.knowledge.vocabulary.get(word) ?? 0));
  }
}
