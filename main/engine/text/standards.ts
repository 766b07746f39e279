// The tag sets that Jianjin knows. One tag may mean different things in two of them, so a set is told by all its tags.
import type { Wording } from '../errors/problem.ts';
import { CTB } from './meanings-ctb.ts';
import { SINICA } from './meanings-sinica.ts';
import { UD } from './meanings-ud.ts';
import { PKU } from './meanings.ts';
import type { TagSet } from './tag-set.ts';
import { uposOf } from './upos.ts';

type Standard = Record<string, Wording & { upos?: string }>;

const UNIVERSAL: Standard = {
  ADJ: { en: 'adjective', zh: '形容词' },
  ADP: { en: 'preposition or postposition', zh: '介词或方位词' },
  ADV: { en: 'adverb', zh: '副词' },
  AUX: { en: 'auxiliary', zh: '助动词' },
  CCONJ: { en: 'conjunction', zh: '连词' },
  DET: { en: 'determiner', zh: '限定词' },
  INTJ: { en: 'interjection', zh: '叹词' },
  NOUN: { en: 'noun', zh: '名词' },
  NUM: { en: 'numeral', zh: '数词' },
  PART: { en: 'particle', zh: '助词' },
  PRON: { en: 'pronoun', zh: '代词' },
  PROPN: { en: 'proper noun', zh: '专有名词' },
  PUNCT: { en: 'punctuation', zh: '标点符号' },
  SCONJ: { en: 'subordinating conjunction', zh: '从属连词' },
  SYM: { en: 'symbol', zh: '符号' },
  VERB: { en: 'verb', zh: '动词' },
};

const STANDARDS: Standard[] = [PKU, UD, CTB, SINICA, UNIVERSAL];

/** The one that has most of these tags, or an empty one if none has more than half. */
function knownStandardOf(tags: string[]): Standard {
  const known = STANDARDS.map((standard) => tags.filter((tag) => Object.hasOwn(standard, tag)).length);
  const most = Math.max(...known);
  return most > tags.length / 2 ? STANDARDS[known.indexOf(most)] : {};
}

const entryOf = (tag: string, standard: Standard): Standard[string] | undefined =>
  Object.hasOwn(standard, tag) ? standard[tag] : undefined;

/** The universal word class of a tag among `tags`, if they are of a known set that has it. */
export function knownUposOf(tag: string, tags: string[]): string | undefined {
  const entry = entryOf(tag, knownStandardOf(tags));
  return entry && (entry.upos ?? uposOf(tag));
}

/** What a tag stands for in a model's set. A taught tag of no known set is described by its word class. */
export function meaningIn({ tags, upos }: Pick<TagSet, 'tags' | 'upos'>, tag: string): Wording | undefined {
  if (!tags.includes(tag)) return entryOf(tag, PKU) ?? entryOf(tag, UD) ?? entryOf(tag, CTB);
  return entryOf(tag, knownStandardOf(tags)) ?? (upos ? entryOf(uposOf(tag, upos), UNIVERSAL) : entryOf(tag, PKU));
}
