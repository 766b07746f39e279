// Finds where a book's chapters start: by numbered headings and those that the file marks, else by bare titles.
import { commonest } from '../tally.ts';
import {
  isBareNumber,
  isBareTitle,
  isPrefatoryHeading,
  isUnnumberedHeading,
  MAX_HEADING_LENGTH,
  type NumberedHeading,
  numberedHeading,
} from './headings.ts';
import type { Source } from './lines.ts';
import type { BookOffset } from './offsets.ts';
import { paragraphsOf } from './paragraphs.ts';

export interface ChapterStart {
  start: BookOffset;
  title: string;
}

export interface Chapter extends ChapterStart {
  /** From 1. Number 0, without a title, is whatever precedes the first chapter. */
  number: number;
  end: BookOffset;
}

/** A paragraph that might be a heading. */
interface Entry extends ChapterStart {
  /** Its number among all paragraphs. */
  index: number;
  lead: string;
  level: number;
  /** The paragraphs directly before and after it, if they are entries too. */
  before?: Entry;
  after?: Entry;
  hasTextAfter: boolean;
}

const ENDS_LIKE_PROSE = /[。，；．”」]$/;

/** What precedes the first chapter is part of the work itself once it passes 10,000 characters and a quarter of it. */
export function canBeFrontMatter(length: number, bookLength: number): boolean {
  return length <= Math.max(10_000, bookLength / 4);
}

export function findChapters(source: Source): ChapterStart[] {
  const entries = entriesOf(source);
  const numbered = numberedEntries(entries);
  const marked = markedEntries(entries);
  const opening = numbered[0]?.start ?? Infinity;

  let others: Entry[];
  if (canBeFrontMatter(opening, source.text.length)) {
    others = [...marked.filter(({ start }) => start > opening), ...unnumberedEntries(entries)];
  } else {
    // Numbered headings, if any, then divide just one story of a collection.
    others = marked.length > 0 ? marked : bareEntries(entries, source);
  }
  const all = [...new Set([...numbered, ...others])].sort((a, b) => a.start - b.start);
  const first = all.findIndex(({ title }) => !isPrefatoryHeading(title));
  return first < 0 ? [] : all.slice(first).map(({ start, title }) => ({ start, title }));
}

/** The chapters of a text whose sentences run from `firstStart` to `end`. */
export function numberChapters(starts: ChapterStart[], firstStart: BookOffset, end: BookOffset): Chapter[] {
  const chapters = starts.map((chapter, index) => ({
    ...chapter,
    number: index + 1,
    end: starts[index + 1]?.start ?? end,
  }));
  const opening = { number: 0, title: '', start: 0, end: starts[0]?.start ?? end };
  return firstStart < opening.end ? [opening, ...chapters] : chapters;
}

function entriesOf(source: Source): Entry[] {
  const entries: Entry[] = [];
  let index = 0;
  let before: Entry | undefined;
  for (const { text: title, start, lead, level } of paragraphsOf(source)) {
    const isShort = title.length <= MAX_HEADING_LENGTH;
    const mayBeHeading = isShort && (level > 0 || !ENDS_LIKE_PROSE.test(title) || numberedHeading(title));
    const entry = mayBeHeading ? { index, start, title, lead, level, before, hasTextAfter: false } : undefined;
    if (entry) entries.push(entry);
    if (before) Object.assign(before, { after: entry, hasTextAfter: true });
    before = entry;
    index++;
  }
  return entries;
}

function numberedEntries(entries: Entry[]): Entry[] {
  const found = entries.flatMap((entry) => {
    const heading = numberedHeading(entry.title);
    return heading ? [{ entry, ...heading }] : [];
  });
  const rank = found.reduce((best, each) => Math.min(best, each.rank), Infinity);
  const headings = found.filter((each) => each.rank === rank);

  // A table of contents is a run of headings with nothing between them, each of which comes again.
  const lastMention = new Map(headings.map(({ key, entry }) => [key, entry]));
  const indices = new Set(headings.map(({ entry }) => entry.index));
  const real = headings.filter(({ key, entry }) => {
    const inRun = indices.has(entry.index - 1) || indices.has(entry.index + 1);
    return !inRun || lastMention.get(key) === entry;
  });
  return real.filter((heading, index) => index === 0 || !restates(heading, real[index - 1])).map(({ entry }) => entry);
}

/** A chapter may repeat its own heading, whole or in part. The same number with another title is another chapter. */
function restates(heading: NumberedHeading, earlier: NumberedHeading): boolean {
  return (
    heading.key === earlier.key && (heading.words.startsWith(earlier.words) || earlier.words.startsWith(heading.words))
  );
}

/** One next to a numbered heading is in a table of contents. */
function unnumberedEntries(entries: Entry[]): Entry[] {
  const isNumbered = (entry?: Entry): boolean => numberedHeading(entry?.title ?? '') !== undefined;
  return entries.filter(({ title, before, after }) => isUnnumberedHeading(title) && ![before, after].some(isNumbered));
}

/** The headings of the highest level that the file uses more than once: a single one is the book's title. */
function markedEntries(entries: Entry[]): Entry[] {
  const marked = entries.filter(({ level }) => level > 0);
  const levels = [1, 2, 3, 4, 5, 6].map((level) => marked.filter((entry) => entry.level === level));
  return levels.find((headings) => headings.length >= 2) ?? [];
}

/** Titles that stand out by indent or spacing, else any titles between prose, else numbers on their own. */
function bareEntries(entries: Entry[], source: Source): Entry[] {
  const isTitle = (entry?: Entry): boolean => isBareTitle(entry?.title ?? '');
  const titles = entries.filter((entry) => isTitle(entry) && entry.hasTextAfter);
  // A chapter's title may follow the book's.
  const betweenProse = titles.filter(
    ({ index, before, after }) => !isTitle(after) && (index === 1 || !isTitle(before)),
  );

  const usualLead = titles.length > 0 ? commonest(leadsOf(source)).value : '';
  const standingOut = titles.filter(({ lead, index, before, after }) => {
    // Lines of verse and items of a list stand out too, but together.
    const isInList = [before, after].some((other) => isTitle(other) && other?.lead === lead);
    return index > 0 && lead !== usualLead && !isInList;
  });
  // The first line has no lead to stand out by.
  if (standingOut.length >= 2) return [...betweenProse.filter(({ index }) => index === 0), ...standingOut];

  const numbers = entries.filter(({ title }) => isBareNumber(title));
  return [betweenProse, numbers].find((choice) => choice.length >= 2) ?? [];
}

function* leadsOf(source: Source): Generator<string> {
  for (const { lead } of paragraphsOf(source)) yield lead;
}
