// All that is known of a hopeful string: the first look, its contexts and form, and its rivals.
import { mean } from 'd3-array';
import type { Tree } from '../packs/discovery-weights.ts';
import { tagOf } from '../text/labels.ts';
import { contextCues, type Cues, formCues, Regression } from './cues.ts';
import { type Candidate, type Dossier, logOdds, type Usage } from './evidence.ts';
import { ask, HOPEFUL } from './questions.ts';
import { evenSample } from './repeats.ts';
import { bySort, PERSON, sortOfTag, SORTS } from './sorts.ts';
import type { Survey } from './survey.ts';

/** A candidate, with the probability that the first look gives it. */
interface Hopeful extends Candidate {
  hope: number;
}

const LEAST_HOPE = 0.15;
const MOST_OCCURRENCES = 200;
const [CONTEXT, LOG_CONTEXT, FORM, READ] = [bySort('context'), bySort('logContext'), bySort('form'), bySort('read')];

export function hopefulsAmong(candidates: Iterable<Candidate>, forest: Tree[]): Hopeful[] {
  const hopefuls: Hopeful[] = [];
  for (const candidate of candidates) {
    const { symbols, offsets, evidence } = candidate;
    const [, hope] = ask(HOPEFUL, forest, candidate);
    if (hope > LEAST_HOPE) hopefuls.push({ symbols, offsets, evidence, hope });
  }
  return hopefuls;
}

export class Clerk {
  private readonly survey: Survey;
  /** Each tag's sort. */
  private readonly sorts: number[];
  private readonly contexts: Regression;
  private readonly forms: Regression;
  private readonly hopefuls: Map<string, Hopeful>;
  /** For a string, the hopeful one that holds it and is most to be reckoned with. */
  private readonly holders = new Map<string, Hopeful>();

  constructor(survey: Survey, tags: string[], hopefuls: Hopeful[], cues: Cues) {
    this.survey = survey;
    this.contexts = new Regression(cues.contexts);
    this.forms = new Regression(cues.forms);
    this.sorts = tags.map(sortOfTag);
    this.hopefuls = new Map(hopefuls.map((hopeful) => [hopeful.symbols, hopeful]));
    const weightOf = (holder?: Hopeful): number => (holder ? holder.hope * holder.offsets.length : 0);
    for (const hopeful of hopefuls) {
      for (const part of endsOf(hopeful.symbols).flat())
        if (weightOf(hopeful) > weightOf(this.holders.get(part))) this.holders.set(part, hopeful);
    }
  }

  dossierOf(hopeful: Hopeful): Dossier {
    const { symbols, offsets } = hopeful;
    const { survey } = this;
    // Inside a longer word, it has that word's tag, and the rest of that word for its context.
    const free = offsets.filter((at) => survey.edges(at, symbols.length) > 0.5);
    const sample = evenSample(free.length > 0 ? free : offsets, MOST_OCCURRENCES);
    const tags: number[] = [];
    for (const at of sample) for (let t = at; t < at + symbols.length; t++) tags.push(tagOf(survey.labels[t]));
    // After a name, it is a title, and that says nothing of how it is used alone.
    const alone = sample.filter((at) => at === 0 || this.sorts[tagOf(survey.labels[at - 1])] < PERSON);
    const usage = this.usageAt(alone.length > 0 ? alone : sample, symbols.length);
    const read = SORTS.map(() => 0);
    for (const tag of tags) read[this.sorts[tag]] += 1 / tags.length;
    const [head, tail] = endsOf(symbols).map((parts) => this.likeliest(parts));
    const holder = this.holders.get(symbols);
    const own = Object.assign(FORM(this.forms.guess(formCues(symbols))), READ(read));
    const among = {
      afterName: 1 - alone.length / sample.length,
      hope: logOdds(hopeful.hope),
      headHope: head?.hope ?? 0,
      headName: head?.evidence.lastName ?? 0,
      headFree: head ? 1 - offsets.length / head.offsets.length : 0,
      tailHope: tail?.hope ?? 0,
      tailName: tail?.evidence.firstName ?? 0,
      tailFree: tail ? 1 - offsets.length / tail.offsets.length : 0,
      holderHope: holder?.hope ?? 0,
      holderName: holder?.evidence.lastName ?? 0,
      held: holder ? holder.offsets.length / offsets.length : 0,
    };
    // Spreading would take several times as long.
    return { tags, usage, evidence: Object.assign({}, hopeful.evidence, usage, Object.assign(own, among)) };
  }

  private usageAt(offsets: number[], length: number): Usage {
    const guesses = offsets.map((at) => this.contexts.guess(contextCues(this.survey.text, at, at + length)));
    const average = (scale: (probability: number) => number): number[] =>
      SORTS.map((_, sort) => mean(guesses, (guess) => scale(guess[sort])) ?? 0);
    return Object.assign({ contexts: offsets.length }, CONTEXT(average(Number)), LOG_CONTEXT(average(Math.log)));
  }

  private likeliest(strings: string[]): Hopeful | undefined {
    return strings.flatMap((symbols) => this.hopefuls.get(symbols) ?? []).sort((a, b) => b.hope - a.hope)[0];
  }
}

/** The shorter strings of two or more that it starts with, and those that it ends with. */
function endsOf(symbols: string): string[][] {
  const lengths = Array.from({ length: symbols.length - 2 }, (_, i) => i + 2);
  return [lengths.map((length) => symbols.slice(0, length)), lengths.map((length) => symbols.slice(-length))];
}
