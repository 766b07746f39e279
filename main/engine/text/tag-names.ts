// The ways in which people and other programs write a model's tags.
import { UD } from './meanings-ud.ts';
import { PKU } from './meanings.ts';
import { simplified } from './script.ts';
import type { TaggedWord } from './tokens.ts';
import { isProperNoun } from './upos.ts';

/** Everyday names for PKU's tags, besides their meanings. */
const SYNONYMS = {
  nr: '人物 人物名 姓名 角色 角色名 人物名称 人物姓名 角色名称 person per',
  ns: '地点 地点名称 place location loc',
  nt: '机构 机构名 机构名称 机构团体名 组织 组织名 团体 organisation organization org',
  nz: '专名 专有名词 其它专名',
  n: '普通名词 一般名词',
  l: '习语 惯用语 俗语',
  j: '简称 缩略语',
  o: '象声词',
  e: '感叹词',
  w: '标点',
};

/** jieba, HanLP and ICTCLAS divide PKU's tags further. jieba's zg is for characters that it knows nothing of. */
const FINER: [finer: RegExp, tag: string][] = [
  [/^nr([tfj12]|fg)$/, 'nr'],
  [/^nsf$/, 'ns'],
  [/^nt([chosu]|c[bfh])$/, 'nt'],
  [/^(n[bfhilm]|nb[acp]|nh[dm]|ni[cst]|nmc|nn[dt]|g[bcgimp]|gbc)$/, 'n'],
  [/^u([dgjlvz]|de[123]|deng|dh|guo|le|lian|ls|suo|yy|zhe|zhi)$/, 'u'],
  [/^v([filqx]|shi|you)$/, 'v'],
  [/^r(r|[yz][stv]?)$/, 'r'],
  [/^w([bdfhjmnpstw]|[ky][zy])$/, 'w'],
  [/^q[gtv]$/, 'q'],
  [/^p(ba|bei)$/, 'p'],
  [/^d[fl]$/, 'd'],
  [/^mq$/, 'm'],
  [/^al$/, 'a'],
  [/^bl$/, 'b'],
  [/^cc$/, 'c'],
  [/^eng$/, 'nx'],
  [/^zg$/, ''],
];

/** The tags that each name may stand for. A later one comes first, so that a verb is VV and not GSD's rare VERB. */
const NAMED = new Map<string, string[]>();
for (const [tag, { en, zh }] of Object.entries({ ...PKU, ...UD })) for (const name of [en, zh]) addName(name, tag);
for (const [tag, names] of Object.entries(SYNONYMS)) for (const name of names.split(' ')) addName(name, tag);

function addName(name: string, tag: string): void {
  NAMED.set(name, [tag, ...(NAMED.get(name) ?? [])]);
}

export const isTagName = (name: string): boolean => NAMED.has(simplified(name).toLowerCase());

/** The tag among `tags` with this name, such as 人名 or "noun". */
export function tagNamed(name: string, tags: string[]): string | undefined {
  const candidates = NAMED.get(simplified(name).toLowerCase()) ?? [];
  return (
    candidates.find((tag) => tags.includes(tag)) ??
    (candidates.some(isProperNoun) ? soleOf(tags, isProperNoun) : undefined)
  );
}

/** The tag among `tags` that is meant, however it is written. It is empty if what is written says nothing. */
export function tagMeant(given: string, tags: string[]): string | undefined {
  if (tags.includes(given)) return given;
  const plain = given.normalize('NFKC').replace(/^\/|\.$/g, '');
  const coarser = FINER.find(([finer]) => finer.test(plain))?.[1];
  const found = inAnyCase(plain, tags) ?? tagNamed(plain, tags) ?? [...tags, ''].find((tag) => tag === coarser);
  if (found !== undefined) return found;
  // As in 人名(nr).
  const [code, name] = [/[a-z]+/i.exec(plain)?.[0], /\p{Script=Han}+/u.exec(plain)?.[0]];
  return code && name && isTagName(name) ? tagMeant(code, tags) : undefined;
}

/**
 * The sentences with their tags spelt as in `tags`, where only the case differs, as in People's Daily's Ng.
 * Another tag set is left alone: the Treebank's M is not PKU's m.
 */
export function inCaseOf(tags: string[], sentences: TaggedWord[][]): TaggedWord[][] {
  const words = sentences.flat();
  const spellings = new Map([...new Set(words.map(({ tag }) => tag))].map((tag) => [tag, inAnyCase(tag, tags)]));
  if ([...spellings].every(([tag, spelling = tag]) => spelling === tag)) return sentences;
  if (words.filter(({ tag }) => spellings.get(tag)).length <= words.length / 2) return sentences;
  return sentences.map((each) => each.map(({ word, tag }) => ({ word, tag: spellings.get(tag) ?? tag })));
}

function inAnyCase(given: string, tags: string[]): string | undefined {
  return tags.includes(given) ? given : soleOf(tags, (tag) => tag.toLowerCase() === given.toLowerCase());
}

function soleOf(tags: string[], passes: (tag: string) => boolean): string | undefined {
  const passing = tags.filter(passes);
  return passing.length === 1 ? passing[0] : undefined;
}
