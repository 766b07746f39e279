// What a string is, once all is known of it.
import { maxIndex } from 'd3-array';
import type { DiscoveryWeights } from '../packs/discovery-weights.ts';
import { commonest } from '../tally.ts';
import { kindOfTag, type NameKind, TAG_OF_KIND } from '../text/name-kinds.ts';
import type { Dossier } from './evidence.ts';
import { ask, SORT, USAGE, WORD } from './questions.ts';
import { NOUN, PERSON, sortOfTag, SORTS } from './sorts.ts';

export interface Verdict {
  tag: string;
  /** Only for a name, or a title that stands for one person. */
  kind?: NameKind;
}

/** How probable a word must be. A name left in pieces costs a user more than another word does. */
const LEAST = { word: 0.5, name: 0.35 };
/** At these odds of being used as a name, use says nothing. It counts half at this many contexts. */
const USE = { evenOdds: 1 / 3, half: 10 };
/** A title is a noun that may be used as a name, in so many contexts, and at so many times the source's rate. */
const TITLE = { usedAsName: 0.3, contexts: 10, overuse: 100 };
/** The tag of each sort but `other`, in Peking University's standard. */
const USUAL_TAGS: Record<string, string> = { ...TAG_OF_KIND, noun: 'n' };
/** That standard's tags for a character that is no word alone. */
const MORPHEME = /^.g$/;

/** Nothing, if it is no word. */
export function verdictOn(dossier: Dossier, weights: DiscoveryWeights, tags: string[]): Verdict | undefined {
  const [, isWord] = ask(WORD, weights.word, dossier);
  if (isWord < LEAST.name) return undefined;
  const sorts = ask(SORT, weights.sort, dossier);
  if (isWord < LEAST.word && maxIndex(sorts) < PERSON) return undefined;
  if (weights.usage.length === 0 || !tags.includes(TAG_OF_KIND.person)) return named(maxIndex(sorts), dossier, tags);

  // The labels that SORT was fitted to are a model's, which is misled by a word's looks too. So use has a second vote.
  const [, usedAsName] = ask(USAGE, weights.usage, dossier);
  const { contexts } = dossier.usage;
  sorts[PERSON] *= (usedAsName / (1 - usedAsName) / USE.evenOdds) ** ((contexts - 1) / (contexts + USE.half - 2));
  const sort = maxIndex(sorts);
  const isTitle =
    sort === NOUN &&
    usedAsName > TITLE.usedAsName &&
    contexts >= TITLE.contexts &&
    dossier.evidence.overuse > Math.log(TITLE.overuse);
  return { ...named(sort, dossier, tags), ...(isTitle && { kind: 'person' }) };
}

/** The tag of that sort that it was read with most, or else the sort's usual one. */
function named(sort: number, dossier: Dossier, tags: string[]): Verdict {
  const read = dossier.tags.map((tag) => tags[tag]);
  const ofSort = read.filter((tag) => sortOfTag(tag) === sort && !MORPHEME.test(tag));
  const usual = tags.filter((tag) => tag === USUAL_TAGS[SORTS[sort]]);
  const tag = commonest([ofSort, usual].find(({ length }) => length > 0) ?? read).value;
  const kind = kindOfTag(tag);
  return kind ? { tag, kind } : { tag };
}
