import type { Wording } from '../errors/problem.ts';
import { UD } from './meanings-ud.ts';

/** Peking University's tags (Yu et al. 2002), which are written in lower case. */
export const PKU: Record<string, Wording> = {
  a: { en: 'adjective', zh: '形容词' },
  ad: { en: 'adjective used as an adverb', zh: '副形词' },
  ag: { en: 'adjectival morpheme', zh: '形语素' },
  an: { en: 'adjective used as a noun', zh: '名形词' },
  b: { en: 'non-predicative adjective', zh: '区别词' },
  bg: { en: 'non-predicative morpheme', zh: '区别语素' },
  c: { en: 'conjunction', zh: '连词' },
  d: { en: 'adverb', zh: '副词' },
  dg: { en: 'adverbial morpheme', zh: '副语素' },
  e: { en: 'interjection', zh: '叹词' },
  f: { en: 'direction word', zh: '方位词' },
  g: { en: 'morpheme', zh: '语素' },
  h: { en: 'prefix', zh: '前接成分' },
  i: { en: 'idiom', zh: '成语' },
  j: { en: 'abbreviation', zh: '简称略语' },
  k: { en: 'suffix', zh: '后接成分' },
  l: { en: 'set phrase', zh: '习用语' },
  m: { en: 'numeral', zh: '数词' },
  mg: { en: 'numeral morpheme', zh: '数语素' },
  n: { en: 'noun', zh: '名词' },
  ng: { en: 'nominal morpheme', zh: '名语素' },
  nr: { en: 'personal name', zh: '人名' },
  ns: { en: 'place name', zh: '地名' },
  nt: { en: 'name of an organisation', zh: '机构团体' },
  nx: { en: 'word in foreign letters', zh: '外文字符' },
  nz: { en: 'other proper noun', zh: '其他专名' },
  o: { en: 'onomatopoeia', zh: '拟声词' },
  p: { en: 'preposition', zh: '介词' },
  q: { en: 'measure word', zh: '量词' },
  r: { en: 'pronoun', zh: '代词' },
  rg: { en: 'pronominal morpheme', zh: '代语素' },
  s: { en: 'locative word', zh: '处所词' },
  t: { en: 'time word', zh: '时间词' },
  tg: { en: 'time morpheme', zh: '时语素' },
  u: { en: 'auxiliary particle', zh: '助词' },
  v: { en: 'verb', zh: '动词' },
  vd: { en: 'verb used as an adverb', zh: '副动词' },
  vg: { en: 'verbal morpheme', zh: '动语素' },
  vn: { en: 'verb used as a noun', zh: '名动词' },
  w: { en: 'punctuation', zh: '标点符号' },
  x: { en: 'character that is no morpheme', zh: '非语素字' },
  y: { en: 'modal particle', zh: '语气词' },
  z: { en: 'descriptive word', zh: '状态词' },
};

/** What a tag stands for, if it is one that Jianjin knows. A model trained by the user may have any tags. */
export function meaningOf(tag: string): Wording | undefined {
  return [PKU, UD].find((tagSet) => Object.hasOwn(tagSet, tag))?.[tag];
}
