// Finds where a book's chapters start: by numbered headings and those that the file marks, else by bare titles.
import { commonest, tally } from '../tally.ts';
import { OPENING_ENTRIES, surveyLines, type Entry, type Survey } from './chapter-lines.ts';
import { completed, findRuns, lengthsOf, MAX_BLURB, median, type Run } from './chapter-runs.ts';
import { isPrefatoryHeading, isPrologue, isUnnumberedHeading, volumeOf, WEIGHT } from './headings.ts';
import type { Source } from './lines.ts';
import type { BookOffset } from './offsets.ts';
import { paragraphsOf, type Paragraph } from './paragraphs.ts';

export interface ChapterStart {
  start: BookOffset;
  title: string;
}

export interface Chapter extends ChapterStart {
  /** From 1. Number 0, without a title, is whatever precedes the first chapter. */
  number: number;
  end: BookOffset;
}

/** The words by which a site signs its copies, and those that a title may have too. */
const SIGNATURE = /[书書说說学學文][网網]$|下[载載]|本[书書]|更多|txt|www/i;
const SITE = /[网網]$|[书書][屋城库庫吧]|小[说說]|[阅閱][读讀]/;

/** What precedes the first chapter is part of the work itself once it passes 10,000 characters and a quarter of it. */
export function canBeFrontMatter(length: number, bookLength: number): boolean {
  return length <= Math.max(10_000, bookLength / 4);
}

export function findChapters(source: Source, paragraphs: Iterable<Paragraph> = paragraphsOf(source)): ChapterStart[] {
  if (source.markup === 'subtitles') return [];
  const survey = surveyLines(paragraphs);
  const marked = markedEntries(survey.entries);
  const bare = bareEntries(survey);
  const run = chapterRun(survey, marked, bare);
  const numbered = run ? completed(run, survey.candidates).map(({ line }) => line) : [];
  const opening = numbered[0]?.start ?? Infinity;

  let others: Entry[];
  if (run && (canBeFrontMatter(opening, source.text.length) || spansBook(run, survey))) {
    others = [...markedBeside(numbered, marked), ...unnumberedEntries(survey, opening)];
  } else {
    // Numbered headings, if any, then divide just one story of a collection.
    others = marked.length > 0 ? marked : bare;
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

/** Of the runs that span the book, one that calls itself chapters, else the best, and volumes only as a last resort. */
function chapterRun(survey: Survey, marked: Entry[], bare: Entry[]): Run<Entry> | undefined {
  const runs = findRuns(survey.candidates, survey.length);
  const spanning = runs.filter((run) => spansBook(run, survey));
  const [chapters, others, volumes] = ['chapter', 'other', 'volume'].map((kind) =>
    spanning.filter((run) => run.kind === kind),
  );
  if (chapters.length > 0) return chapters[0];

  // The file's own headings outrank numbers that it doesn't mark, if those start again under each or are fewer.
  // So do bare titles, if there are far more of them.
  const titles = marked.filter(({ title }) => !volumeOf(title) && !isPrefatoryHeading(title));
  const isOutranked = (run: Run<Entry>): boolean =>
    run.headings[0].line.level === 0 &&
    (titles.length > run.headings.length || divides(titles, run) || bare.length > run.headings.length ** 2);
  const isSections = (run: Run<Entry>): boolean =>
    others.some((other) => other !== run && divides(linesIn(other), run));
  return (
    others.find((run) => !isOutranked(run) && !isSections(run)) ??
    (titles.length > (volumes.at(0)?.headings.length ?? 0) ? undefined : volumes.at(0)) ??
    runs.find(({ kind, headings }) => kind === 'chapter' && headings.some(({ weight }) => weight === WEIGHT.sure))
  );
}

function linesIn({ headings }: Run<Entry>): Entry[] {
  return headings.map(({ line }) => line);
}

/** Whether chapters of about its usual length make up half of the book, which a list or one story's parts do not. */
function spansBook({ headings, kind }: Run<Entry>, { entries, length }: Survey): boolean {
  const opening = headings[0].position;
  const mayBeFront = canBeFrontMatter(opening, length);
  if (kind === 'chapter' && headings.length > 2 && mayBeFront) return true;
  const lengths = lengthsOf(headings, length);
  const most = 4 * median(lengths);
  const covered = lengths.reduce((sum, each) => sum + Math.min(each, most), 0);
  const front = mayBeFront && isPrefaced(entries, opening) ? opening : 0;
  return headings.length > 1 && covered >= (length - front) / 2;
}

function isPrefaced(entries: Entry[], opening: number): boolean {
  return entries
    .slice(0, OPENING_ENTRIES)
    .some(({ title, position }) => position < opening && isPrefatoryHeading(title));
}

/** Whether the run starts again from 1 after these headings, and seldom elsewhere. */
function divides(above: Entry[], { headings }: Run<Entry>): boolean {
  let [next, restarts, explained] = [0, 0, 0];
  headings.forEach(({ line, number }, at) => {
    const passed = next;
    while (next < above.length && above[next].start < line.start) next++;
    if (at === 0 || number > 1) return;
    restarts++;
    if (next > passed) explained++;
  });
  return explained > restarts / 2;
}

/** Prologues, and after the first chapter the rest too. A table of contents names them again, with little under them. */
function unnumberedEntries({ entries, length }: Survey, opening: BookOffset): Entry[] {
  const labelled = entries.filter(({ isLabelled }) => isLabelled);
  const lengths = lengthsOf(labelled, length);
  const found = labelled
    .map((entry, at) => ({ entry, title: entry.title.replace(/\P{L}+$/u, ''), size: lengths[at] }))
    .filter(
      ({ entry, title, size }) =>
        size > 0 && isUnnumberedHeading(title) && (entry.start > opening || isPrologue(title)),
    );
  const longest = new Map<string, number>();
  for (const { title, size } of found) longest.set(title, Math.max(size, longest.get(title) ?? 0));
  return found
    .filter(({ title, size }) => size >= Math.min(MAX_BLURB, longest.get(title) ?? 0))
    .map(({ entry }) => entry);
}

/** Marked headings among the numbered ones, but not the sections below them, nor the parts above. */
function markedBeside(numbered: Entry[], marked: Entry[]): Entry[] {
  const level = commonest(numbered.map((entry) => entry.level)).value || Infinity;
  const taken = new Set<Entry | undefined>(numbered);
  return marked.filter(
    (entry) =>
      entry.start > numbered[0].start &&
      entry.level <= level &&
      !isPart(entry) &&
      !taken.has(entry.before) &&
      !taken.has(entry.after),
  );
}

/** A part calls itself a volume, or has a lower heading directly under it. */
function isPart({ title, level, after }: Entry): boolean {
  return volumeOf(title) !== undefined || (after?.level ?? 0) > level;
}

/**
 * The headings of the highest level that the file uses more than once, since a single one is the book's title. If
 * those are parts, the chapters are a level lower, with any higher heading that is no part.
 */
function markedEntries(entries: Entry[]): Entry[] {
  // A volume's heading may have the level of the chapter directly under it.
  const marked = entries.filter(({ title, level, after }) => level > 0 && !(after?.level === level && volumeOf(title)));
  const levels = [1, 2, 3, 4, 5, 6]
    .map((level) => marked.filter((entry) => entry.level === level))
    .filter((headings) => headings.length >= 2);
  const chapters = levels.find((headings, at) => {
    const inBody = headings.filter(({ title }) => !isPrefatoryHeading(title) && !isUnnumberedHeading(title));
    const parts = inBody.filter(isPart).length;
    const hidesChapters = (inBody.length < 2 || parts >= inBody.length / 2) && levels[at + 1]?.length > inBody.length;
    return !hidesChapters;
  });
  if (!chapters) return [];
  const [{ level, start }] = chapters;
  return marked.filter(
    (entry) => entry.level === level || (entry.level < level && entry.start > start && !isPart(entry)),
  );
}

/** Titles that stand out by indent or spacing, else any titles between prose. */
function bareEntries({ entries, leads, unclosed }: Survey): Entry[] {
  const isTitle = (entry?: Entry): boolean => entry?.isBare ?? false;
  const titles = withoutWatermarks(entries.filter((entry) => isTitle(entry) && entry.hasTextAfter));
  // A chapter's title may follow the book's.
  const betweenProse = titles.filter(
    ({ index, before, after }) => !isTitle(after) && (index === 1 || !isTitle(before)),
  );

  const [usualLead] = [...leads].reduce((best, each) => (each[1] > best[1] ? each : best), ['', 0]);
  const standingOut = titles.filter(({ lead, index, before, after }) => {
    // Lines of verse and items of a list stand out too, but together.
    const isInList = [before, after].some((other) => isTitle(other) && other?.lead === lead);
    return index > 0 && lead !== usualLead && !isInList;
  });
  // The first line has no lead to stand out by.
  if (standingOut.length >= 2) return [...betweenProse.filter(({ index }) => index === 0), ...standingOut];
  // Where prose often lacks its last mark, a short line without one is no sign of a title.
  const inBody = betweenProse.filter(({ title }) => !isPrefatoryHeading(title));
  return inBody.length >= Math.max(2, unclosed.size) ? inBody : [];
}

/** A watermark comes again and again, or twice if it sounds like a site. A title may stand in the contents too. */
function withoutWatermarks(titles: Entry[]): Entry[] {
  const counts = new Map<string, number>();
  const bare = ({ title }: Entry): string => title.replace(/\s/g, '');
  for (const entry of titles) tally(counts, bare(entry));
  return titles.filter((entry) => {
    const count = counts.get(bare(entry)) ?? 0;
    if (SIGNATURE.test(bare(entry))) return false;
    return SITE.test(bare(entry)) ? count < 2 : count < Math.max(3, titles.length / 4);
  });
}
