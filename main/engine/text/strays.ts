// Line breaks and spaces that scanning or copying left in the middle of a sentence, at no regular width.
//
// A break that the writer meant hardly ever falls inside a word, and one made at random does so about two times in
// five. So each kind of break is judged by where it falls throughout the text.
import { tally } from '../tally.ts';
import { countMatches } from './characters.ts';
import { cutter, join, type Excerpt } from './excerpt.ts';
import { looksNumbered, WEIGHT } from './headings.ts';
import type { Line } from './lines.ts';
import { NUMERAL } from './numerals.ts';
import { wordTestOf, type WordTest } from './word-test.ts';

type Passage = Pick<Line, 'text' | 'lead' | 'level'>;

/** Shares of a kind of break that fall inside words: above chance, and so many that all of them are strays. */
const SOME_STRAY = 0.1;
const ALL_STRAY = 0.2;
/** The same for a text that is cut into words, which are not quite the dictionary's; and how many it takes to tell. */
const [STRAY_AMONG_WORDS, MIN_AMONG_WORDS] = [0.3, 30];
/** Enough breaks of one kind to judge it by. */
const MAX_TRIED = 300;

/** For each kind of break, how many were tried and how many of those split a word. */
class Trials<Kind> {
  readonly tried = new Map<Kind, number>();
  readonly #splitting = new Map<Kind, number>();
  readonly #splitsWord: WordTest;

  constructor(splitsWord: WordTest) {
    this.#splitsWord = splitsWord;
  }

  add(kind: Kind, before: string, after: string): void {
    if ((this.tried.get(kind) ?? 0) >= MAX_TRIED) return;
    tally(this.tried, kind);
    if (this.#splitsWord(before, after)) tally(this.#splitting, kind);
  }

  reaches(kind: Kind, share: number, least = 1): boolean {
    return (this.#splitting.get(kind) ?? 0) >= Math.max(least, share * (this.tried.get(kind) ?? 0));
  }
}

const ENDS_ON_HAN = /\p{Script=Han}$/u;
const ENDS_IN_CLAUSE = /[，、“「（《]$/;
const STARTS_WITH_HAN = /^\p{Script=Han}/u;
const CANNOT_START = /^(?:[，。、；！？）》]|[”」]$)/;
const HAS_END = /[。．！？!?…”」]/;

/** Words that announce a quotation, and those that do so only if verse follows. */
const ANNOUNCES = /(?:曰|[诗詩词詞歌赋賦偈赞讚联聯][云道]|[唱念吟写寫]道|[为為][证證])$/;
const MAY_ANNOUNCE = /(?:(?<![知难難])道|云|[正道]是)$/;
const COUPLET = /^(\p{Script=Han}{4,9})[，,](\p{Script=Han}{4,9})[。．.，；！？]/u;

function leadsIntoVerse(line: Passage, next: Passage): boolean {
  const end = line.text.slice(-2);
  const couplet = MAY_ANNOUNCE.test(end) ? COUPLET.exec(next.text) : null;
  return ANNOUNCES.test(end) || (couplet !== null && couplet[1].length === couplet[2].length);
}

/** Whether two lines could be halves of a paragraph: prose, and neither headings nor a pair of verses. */
function areProse(line: Passage, next: Passage): boolean {
  const [first, second] = [line.text, next.text];
  const opens =
    /[。．！？“「]/.test(first) || (first.length >= 12 && /[，、；]/.test(first)) || /\S{21}$/.test(first.slice(-21));
  const leavesOne = first.length >= 8 && /^.[，。！？]/.test(second);
  const goesOn = HAS_END.test(second) || (second.length >= 12 && second.includes('，'));
  const pause = first.indexOf('，');
  const isVerse =
    Math.abs(first.length - second.length) <= 1 && first.length <= 2 * pause + 2 && pause === second.indexOf('，');
  return (opens || leavesOne) && goesOn && !isVerse && !isHeading(line) && !isHeading(next);
}

function meetOnHan(line: Passage, next: Passage): boolean {
  return ENDS_ON_HAN.test(line.text.slice(-2)) && STARTS_WITH_HAN.test(next.text);
}

function isHeading({ text, level }: Passage): boolean {
  return level > 0 || looksNumbered(text, WEIGHT.possible);
}

/** The widths at which only some passages are hard-wrapped: far more lines stop there than just beside. */
function localWidths(open: Passage[][], splitsWord: WordTest): Set<number> {
  const trials = new Trials<number>(splitsWord);
  for (const [{ text }, next] of open) trials.add(text.length, text, next.text);
  const countAt = (width: number): number => trials.tried.get(width) ?? 0;
  const standsOut = (width: number): boolean =>
    countAt(width) > Math.max(2, 3 * (countAt(width - 1) + countAt(width + 1) + countAt(width + 2)));
  const isTelling = (width: number): boolean => countAt(width) >= open.length / 4 || trials.reaches(width, SOME_STRAY);
  return new Set([...trials.tried.keys()].filter((width) => standsOut(width) && isTelling(width)));
}

/** A test of whether the break between two lines is a stray, for the text that opens with these. */
export function detectStrayBreaks(sample: Passage[]): (line: Passage, next: Passage) => boolean {
  const isOpen = (line: Passage, next: Passage): boolean => meetOnHan(line, next) && areProse(line, next);
  const open = sample.flatMap((next, at) => (at > 0 && isOpen(sample[at - 1], next) ? [[sample[at - 1], next]] : []));
  // A line that comes again and again is a watermark or a refrain.
  const copies = new Map<string, number>();
  for (const [line] of open) tally(copies, line.text);
  const recurs = ({ text }: Passage): boolean => (copies.get(text) ?? 0) > 2;
  const unique = open.filter(([line]) => !recurs(line));
  const splitsWord = wordTestOf(sample);
  const trials = new Trials<string>(splitsWord);
  for (const [line, next] of unique) trials.add(next.lead, line.text, next.text);
  const widths = localWidths(unique, splitsWord);

  return (line, next) => {
    const end = line.text.slice(-2);
    if (CANNOT_START.test(next.text)) return (ENDS_ON_HAN.test(end) || next.text.length === 1) && areProse(line, next);
    const allAreStray = widths.has(line.text.length) || trials.reaches(next.lead, ALL_STRAY, 3);
    if (ENDS_IN_CLAUSE.test(end)) return allAreStray && line.text.length >= 18 && areProse(line, next);
    if (!meetOnHan(line, next) || (leadsIntoVerse(line, next) && !widths.has(line.text.length))) return false;
    const isProse = areProse(line, next);
    const lacksIndent = /(?:[\t\u3000]| {2})$/.test(line.lead) && next.lead.endsWith('\n');
    if (isProse && (allAreStray || lacksIndent) && !recurs(line)) return true;
    const someAreStray = !trials.tried.has(next.lead) || trials.reaches(next.lead, SOME_STRAY);
    // Among many strays, a piece may be too short to look like prose.
    const mayBeStray = allAreStray ? !isHeading(line) && !isHeading(next) : isProse && someAreStray;
    return mayBeStray && splitsWord(line.text, next.text);
  };
}

/** Between two Chinese characters, but not after the number of a heading or an article. */
const INNER_SPACE = new RegExp(
  String.raw`[ \t\u00a0\u3000](?<=\p{Script=Han}.)(?<!第${NUMERAL}[回章节節条條].)[ \t\u00a0\u3000]{0,3}(?=\p{Script=Han})`,
  'gu',
);

/** In a line without punctuation, spaces stand in for it. */
function innerSpaces({ text, level }: Passage): RegExpExecArray[] {
  if (!/[ \t\u00a0\u3000]/.test(text) || level > 0 || !/[。．！？，]/.test(text)) return [];
  return looksNumbered(text, WEIGHT.likely) ? [] : [...text.matchAll(INNER_SPACE)];
}

/** The kinds of white space that are strays in the text that opens with these paragraphs. */
export function detectStraySpaces(sample: Passage[]): Set<string> {
  const trials = new Trials<string>(wordTestOf(sample));
  let [spaces, unspaced] = [0, 0];
  for (const passage of sample) {
    const { text } = passage;
    const found = innerSpaces(passage);
    for (const { 0: space, index } of found) {
      const [before, after] = [text.slice(Math.max(0, index - 12), index), text.slice(index, index + 12)];
      trials.add(space, before.replace(/\s/g, ''), after.replace(/\s/g, ''));
    }
    if (found.length === 0 || spaces > MAX_TRIED) continue;
    spaces += found.length;
    unspaced += countMatches(text, /\p{Script=Han}(?=\p{Script=Han})/gu);
  }
  // Text that is cut into words has a space at most places, but not all.
  const mayBeCut = unspaced < 2 * spaces && unspaced > spaces / 5;
  const [share, least] = mayBeCut ? [STRAY_AMONG_WORDS, MIN_AMONG_WORDS] : [ALL_STRAY, 1];
  return new Set([...trials.tried.keys()].filter((space) => trials.reaches(space, share, least)));
}

/** The paragraph with its stray spaces as gaps. */
export function withoutStraySpaces<Whole extends Passage & Excerpt>(paragraph: Whole, strays: Set<string>): Whole {
  const found = strays.size > 0 ? innerSpaces(paragraph).filter(([space]) => strays.has(space)) : [];
  if (found.length === 0) return paragraph;
  const cut = cutter(paragraph);
  const starts = [0, ...found.map(({ 0: space, index }) => index + space.length)];
  return { ...paragraph, ...join(starts.map((from, at) => cut(from, found.at(at)?.index ?? paragraph.text.length))) };
}
