// The user's standard, as the checked sentences show it.
import { sha256 } from '../../checksum.ts';
import { teachingProblems } from '../../errors/teaching.ts';
import type { TaughtOrigin } from '../../packs/manifest.ts';
import type { TagSet } from '../../text/tag-set.ts';
import type { TaggedWord } from '../../text/tokens.ts';
import type { Vocabulary } from '../../text/vocabulary.ts';
import type { Example } from '../../training/examples.ts';
import { type Corpus, prepareSource, sizeOfCorpus, speltAlike } from '../../training/source-corpus.ts';

export interface Standard extends TagSet {
  examples: Example[];
  vocabulary: Vocabulary;
  /** Whether its tags are the base model's, perhaps with a few more. It then has them all. */
  extendsBase: boolean;
}

/** Teaching's steps are bounded, and must read every sentence. */
const MOST_WORDS = 150_000;
/** The share of words with a tag of the base model's, from which the two are one set. */
const SAME_SET = 0.9;
/** A sentence is of a tag set if this share of its words have tags of it. A shorter one than this says too little. */
const BELONGS = { share: 1 / 3, words: 8 };
const SHOWN_WORDS = 8;

const shareIn = (tags: ReadonlySet<string>, words: TaggedWord[]): number =>
  words.filter(({ tag }) => tags.has(tag)).length / words.length;

export const wordsIn = (corpora: Corpus[]): number => corpora.reduce((sum, each) => sum + sizeOfCorpus(each).words, 0);

export function originOf(checked: Corpus[]): TaughtOrigin {
  const words = checked.flatMap(({ sentences }) => sentences.map((each) => each.map(({ word, tag }) => [word, tag])));
  return { corpora: checked.map(sizeOfCorpus), checksum: sha256(JSON.stringify(words)) };
}

/** Refuses sentences that are too many, or are not of one tag set. */
export function standardOf(given: Corpus[], base: TagSet): Standard {
  if (wordsIn(given) > MOST_WORDS) throw teachingProblems.tooMuchChecked(wordsIn(given), MOST_WORDS);
  const words = given.flatMap(({ sentences }) => sentences.flat());
  const extendsBase = shareIn(new Set(base.tags), words) >= SAME_SET;
  const inherited = extendsBase ? base : { tags: [], punctuationTags: [] };
  const corpora = speltAlike(given, inherited.tags);
  checkOneTagSet(corpora);
  const { parts, tags, punctuationTags, vocabulary } = prepareSource(corpora, inherited.tags);
  return {
    tags,
    punctuationTags: [...new Set([...inherited.punctuationTags, ...punctuationTags])],
    examples: parts.flatMap(({ examples }) => examples),
    vocabulary,
    extendsBase,
  };
}

/** Grows a set from the longest sentence's tags, by each sentence that belongs to it. None may be left outside. */
function checkOneTagSet(corpora: Corpus[]): void {
  let outside = corpora.flatMap(({ name, sentences }) => sentences.map((words) => ({ name, words })));
  const longest = outside.reduce((a, b) => (b.words.length > a.words.length ? b : a));
  const tags = new Set(longest.words.map(({ tag }) => tag));
  for (let before = Infinity; outside.length < before;) {
    before = outside.length;
    outside = outside.filter(({ words }) => {
      if (shareIn(tags, words) < BELONGS.share) return true;
      for (const { tag } of words) tags.add(tag);
      return false;
    });
  }
  const stray = outside.find(({ words }) => words.length >= BELONGS.words || tags.has('') || !words[0].tag);
  if (!stray) return;
  const shown = stray.words.slice(0, SHOWN_WORDS).map(({ word, tag }) => (tag ? `${word}/${tag}` : word));
  throw teachingProblems.twoStandards(stray.name, shown.join(' '));
}
