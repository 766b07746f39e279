// Numbers that a list of chapters skips: the file lacks those chapters, or their headings were not found.
import { chapterNotices } from '../errors/chapters.ts';
import type { Wording } from '../errors/problem.ts';
import { commonest } from '../tally.ts';
import { isUnnumberedHeading, numberingsOf, WEIGHT } from './headings.ts';

interface ChapterGap {
  first: number;
  last: number;
}

/** A list that opens with a higher number than this is an extract, and lacks nothing. */
const MAX_FIRST_NUMBER = 3;

/** `name` is the book's, where the message must say which book it is about. */
export function gapWarning(chapters: { title: string }[], name?: string): Wording | undefined {
  const gaps = findGaps(chapters).map(({ first, last }) => (first === last ? `${first}` : `${first}–${last}`));
  return gaps.length > 0 ? chapterNotices.numbersMissing(gaps, name) : undefined;
}

/** Reads the titles alone, so it holds for a list that the user has edited. */
export function findGaps(chapters: { title: string }[]): ChapterGap[] {
  const readings = chapters
    .filter(({ title }) => title && !isUnnumberedHeading(title))
    .map(({ title }) => numberingsOf(title));
  const all = readings.flat().filter(({ weight }) => weight >= WEIGHT.possible);
  const named = all.filter(({ kind }) => kind === 'chapter');
  if (all.length === 0) return [];
  const { value: form, count } = commonest((named.length > 0 ? named : all).map((each) => each.form));
  if (count < Math.max(2, readings.length / 2)) return [];

  const numberings = readings.map((each) => each.find((numbering) => numbering.form === form));
  const gaps: ChapterGap[] = [];
  let reached: number | undefined;
  // Chapters with no number, or one out of turn, may be the missing ones.
  let spare = 0;
  let early: number | undefined;
  numberings.forEach((numbering, at) => {
    const next = numberings[at + 1]?.number ?? NaN;
    if (!numbering) return void spare++;
    const { number, through } = numbering;
    reached ??= number > MAX_FIRST_NUMBER ? number : 0;
    if (next > reached && next <= reached + 2 && (number < reached || number > next)) {
      early = number;
      return void spare++;
    }
    const first = reached + 1 + (early === reached + 1 ? 1 : 0);
    if (number - first > spare) gaps.push({ first, last: number - 1 });
    [reached, spare] = [through, 0];
  });
  return gaps;
}
