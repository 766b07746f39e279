// What a user types to name words: 说, 说/v, /v, /n*, 说*, ?道 or {group}. A backslash makes the next character plain.
// The full-width signs of a Chinese keyboard do as well, and so does 说_v, as the tagged export writes it.
import { countProblems } from '../errors/counts.ts';
import { withoutRadicals } from '../text/script.ts';
import type { TagSet } from '../text/tag-set.ts';

/** What one word must be like. A part that is left out allows anything. */
export interface Term {
  words?: string[];
  /** With `*` and `?` as wildcards, and `[*]`, `[?]` and `[[]` for those characters themselves. */
  pattern?: string;
  tags?: string[];
  anyOf?: Term[];
  /** It finds the words that it otherwise wouldn't. */
  negated?: boolean;
  /** The name of the group that gave its words, or else what was typed for them. */
  group?: string;
  typedWord?: string;
}

export interface WordGroup {
  name: string;
  words: string[];
}

/** What a term may refer to by name. */
export interface Names extends TagSet {
  groups: WordGroup[];
}

export const GROUP = String.raw`\{[^{}]+\}|｛[^｛｝]+｝`;
const TERM_IN_SEARCH = new RegExp(String.raw`(?:${GROUP}|\\.|\S)+`, 'gsu');
const TERM_IN_LIST = new RegExp(String.raw`(?:${GROUP}|\\.|[^\s,，、;；])+`, 'gsu');
const WORD_AND_TAG = new RegExp(String.raw`^(${GROUP}|(?:\\.|[^\\/／])*)[/／](.+)$`, 'su');
const WORD_UNDERSCORE_TAG = /^((?:\\.|[^\\])*)[_＿]([a-zａ-ｚ]+[*＊]?)$/isu;
const WHOLE_GROUP = new RegExp(`^(?:${GROUP})$`, 'u');
const BAR = /^[|｜]$/;
const WILDCARD = /^[*?＊？]$/;

/** In a search, the terms are for words that follow one another. A bar between two of them makes them one. */
export function splitSearch(search: string): string[] {
  const terms: string[] = search.match(TERM_IN_SEARCH) ?? [];
  for (let at = terms.length - 2; at > 0; at--) {
    if (BAR.test(terms[at])) terms.splice(at - 1, 3, terms.slice(at - 1, at + 2).join(''));
  }
  return terms;
}

/** The terms that a term is made of, but not those that it rules out. */
export const partsOf = (term: Term): Term[] => (term.negated ? [] : (term.anyOf?.flatMap(partsOf) ?? [term]));

/** The names of the groups that a term finds or rules out. */
export const groupsIn = (term: Term): string[] => term.anyOf?.flatMap(groupsIn) ?? (term.group ? [term.group] : []);

/** A pasted list may also have commas and semicolons between its terms. Repeats are dropped. */
export const splitList = (list: string): string[] => [...new Set(list.match(TERM_IN_LIST))];

export function parseTerm(typed: string, names: Names): Term {
  const [word, tag] = wordAndTag(withoutRadicals(typed));
  const tags = tag === undefined ? undefined : parseTag(tag, names.tags);
  if (WHOLE_GROUP.test(word)) return { ...parseGroup(word, names.groups), tags };
  // Alone it is the question mark of Chinese text.
  if (word === '？' && (tags ?? []).every((each) => names.punctuationTags.includes(each)))
    return { words: [word], tags };
  return { ...parseWord(word), typedWord: word, tags };
}

/** A term without a tag or a group. */
export function parseWord(typed: string): Term {
  if (/^[*＊]?$/.test(typed)) return {};
  const pieces = typed.match(/\\?./gsu) ?? [];
  const plain = (piece: string): string => piece.replace(/^\\(?=.)/s, '');
  if (!pieces.some((piece) => WILDCARD.test(piece))) return { words: [pieces.map(plain).join('')] };
  const pattern = pieces.map((piece) => (WILDCARD.test(piece) ? piece.normalize('NFKC') : patternFor(plain(piece))));
  return { pattern: pattern.join('') };
}

/** Whether it has signs that other tools read as operators, or that hardly stand within a word. */
export function looksLikeSyntax(typed: string): boolean {
  const signs = typed.replace(/\\.|[*?＊？·'’-]/gsu, '');
  const isNumber = /^\d[\d.:]*%?$/.test(signs);
  const isChineseMark = /^[，。、；：！…—“”‘]+$/.test(signs);
  return !isNumber && !isChineseMark && /[\p{P}\p{S}\p{Cf}]|^(AND|OR|NOT|NEAR)$/u.test(signs);
}

/** Whether it names a tag or a group, of whatever model or workspace. */
export const namesTagOrGroup = (typed: string): boolean =>
  WHOLE_GROUP.test(typed) || /^[a-zａ-ｚ]/i.test(wordAndTag(typed)[1] ?? '');

/** The term that finds just this word. */
export const termFor = (word: string): string =>
  word === '？' ? word : word.replace(/[\\*?/{_＊？／｛＿\s]|^[|｜]$/g, '\\$&');

export const termForGroup = (name: string): string => `{${name}}`;

/** The part of a pattern that stands for just this text. */
export const patternFor = (text: string): string => text.replace(/[*?[]/g, '[$&]');

/** Tests words against a term's `pattern`. Each piece between stars takes its first place, so nothing is tried twice. */
export function globOf(pattern: string): (word: string) => boolean {
  const pieces = [''];
  for (const [, bracketed, sign] of pattern.matchAll(/\[([*?[])\]|(.)/gsu)) {
    if (sign === '*') pieces.push('');
    else pieces[pieces.length - 1] += sign === '?' ? '.' : (bracketed ?? sign).replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  }
  const inner = pieces.slice(1, -1).map((piece, at) => `(?=(.*?${piece}))(?:\\${at + 1})`);
  const last = pieces.length > 1 ? `.*${pieces[pieces.length - 1]}` : '';
  const expression = new RegExp(`^${pieces[0]}${inner.join('')}${last}$`, 'su');
  return (word) => expression.test(word);
}

/** In a Latin word, such as file_name, an underscore is itself. */
function wordAndTag(typed: string): [word: string, tag?: string] {
  const underscored = /^[a-z\d]\w*$/i.test(typed) ? null : WORD_UNDERSCORE_TAG.exec(typed);
  const [, word = typed, tag] = WORD_AND_TAG.exec(typed) ?? underscored ?? [];
  return [word, tag];
}

function parseGroup(typed: string, groups: WordGroup[]): Term {
  const group = groups.find(({ name }) => name === typed.slice(1, -1));
  if (!group) throw countProblems.groupUnknown(typed);
  return { words: group.words, group: group.name };
}

/** `!w` is every tag but w. */
export function parseTag(typed: string, tags: string[]): string[] {
  if (/^[!！][^!！]/.test(typed) && !tags.includes(typed)) {
    const unwanted = parseTag(typed.slice(1), tags);
    return tags.filter((tag) => !unwanted.includes(tag));
  }
  const narrow = tags.includes(typed) ? typed : typed.normalize('NFKC');
  const found = tags.filter((tag) => (narrow.endsWith('*') ? tag.startsWith(narrow.slice(0, -1)) : tag === narrow));
  if (found.length === 0) throw countProblems.tagUnknown(typed, tags);
  return found;
}
