// Tells the model that a string might be a word, at a few of its occurrences, and sees what it makes of it.
import { mean } from '../scoring/statistics.ts';
import { wordProbability } from '../tagging/decoder.ts';
import type { Tagger } from '../tagging/tagger.ts';
import { commonest } from '../tally.ts';
import { isProperNoun, uposOf } from '../text/upos.ts';
import { type Candidate, logOdds } from './evidence.ts';
import type { Survey } from './survey.ts';

export interface Tried extends Candidate {
  /** As the book spells it. */
  word: string;
  /** Absent if the model never took it for a word. */
  tag?: string;
}

/** Symbols on each side. */
const CONTEXT = 6;
/** A model mistakes a new name for a common word far more often than the other way round. */
const NAME_SHARE = 0.2;

/** A commoner string is tried more often, since more depends on its tag. */
function offsetsToTry({ offsets }: Candidate): number[] {
  const count = Math.min(offsets.length, 2 + Math.floor(Math.sqrt(offsets.length)), 20);
  return Array.from({ length: count }, (_, i) => offsets[Math.floor(((i + 0.5) * offsets.length) / count)]);
}

export async function tryOut(
  candidates: Candidate[],
  survey: Survey,
  tagger: Tagger,
  tagSet: string[],
): Promise<Tried[]> {
  const excerpts = candidates.map((candidate) =>
    offsetsToTry(candidate).map((offset) => survey.excerpt(offset, candidate.symbols.length, CONTEXT)),
  );
  const readings = await tagger.read(excerpts.flat());
  let next = 0;
  return candidates.map((candidate, i) => {
    const trials = excerpts[i].map(({ trial: [start, end] }) => {
      const { roles, words } = readings[next++];
      const word = words.find((each) => each.start === start && each.end === end);
      return { whole: logOdds(wordProbability(roles, start, end)), tags: word ? [tagSet[word.tag]] : [] };
    });
    const tags = trials.flatMap((trial) => trial.tags);
    const names = tags.filter(isProperNoun);
    const [{ text, starts, ends, trial }] = excerpts[i];
    return {
      ...candidate,
      evidence: {
        ...candidate.evidence,
        wholeOnTrial: mean(trials.map(({ whole }) => whole)),
        noun: tags.filter((tag) => uposOf(tag) === 'NOUN').length / trials.length,
      },
      word: text.slice(starts[trial[0]], ends[trial[1] - 1]),
      tag: tags.length > 0 ? commonest(names.length >= NAME_SHARE * tags.length ? names : tags).value : undefined,
    };
  });
}
