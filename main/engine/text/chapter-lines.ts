// The lines of a book that might be headings, and what stands around each.
import { tally } from '../tally.ts';
import type { Candidate } from './chapter-runs.ts';
import { cutter } from './excerpt.ts';
import { Fingerprints } from './fingerprints.ts';
import {
  isBareTitle,
  isUnnumberedHeading,
  MAX_HEADING_LENGTH,
  numberingsOf,
  titleOf,
  volumeOf,
  WEIGHT,
} from './headings.ts';
import { detached } from './long-text.ts';
import { NUMERAL } from './numerals.ts';
import type { BookOffset } from './offsets.ts';
import type { Paragraph } from './paragraphs.ts';

/** A paragraph that might be a heading. */
export interface Entry {
  start: BookOffset;
  title: string;
  /** Its number among all paragraphs. */
  index: number;
  lead: string;
  level: number;
  /** The characters of prose before it in the book. */
  position: number;
  /** Whether it has the looks of a title with no number. */
  isBare: boolean;
  /** Whether it is a numbered heading, a volume's, a prologue's or the like by its looks. */
  isLabelled: boolean;
  /** The paragraphs directly before and after it, if they are entries too. */
  before?: Entry;
  after?: Entry;
  hasTextAfter: boolean;
}

export interface Survey {
  /** The first few, and all others that are numbered, marked, bare or labelled. */
  entries: Entry[];
  candidates: Candidate<Entry>[];
  /** The characters of prose in all. */
  length: number;
  /** How many paragraphs have each lead. */
  leads: Map<string, number>;
  /** The paragraphs that have a comma, but no mark at their end. */
  unclosed: Fingerprints;
}

/** Front matter shows by one of this many entries. */
export const OPENING_ENTRIES = 20;

const ENDS_LIKE_PROSE = /[。，；．”」]$/;
/** A heading that has lost the line break before it. */
const BURIED_HEADING = new RegExp(String.raw`第(?<=[。！？][”」]?\s{0,4}第)${NUMERAL}[回章]\s`, 'g');

export function surveyLines(paragraphs: Iterable<Paragraph>): Survey {
  const survey: Survey = { entries: [], candidates: [], length: 0, leads: new Map(), unclosed: new Fingerprints() };
  let [index, volume, isAnnounced] = [0, '', false];
  let before: Entry | undefined;

  /** Takes the text as an entry if it might be a heading, and counts it as prose unless it looks like one. */
  function add(text: string, start: BookOffset, lead: string, level: number): void {
    const isShort = text.length <= MAX_HEADING_LENGTH;
    const numberings = numberingsOf(text);
    const named = isShort ? volumeOf(text) : undefined;
    volume = named ?? volume;
    const position = survey.length;
    let entry: Entry | undefined;
    if (numberings.length > 0 || (isShort && (level > 0 || !ENDS_LIKE_PROSE.test(text)))) {
      const title = level > 0 && isShort ? text : titleOf(text);
      const isNumbered = numberings.some(({ weight, isRunIn }) => weight > WEIGHT.none && !isRunIn);
      const isLabelled = title === text && (isNumbered || named !== undefined || isUnnumberedHeading(text));
      const isBare = isBareTitle(text);
      if (numberings.length > 0 || level > 0 || isBare || isLabelled || survey.entries.length < OPENING_ENTRIES) {
        const line = {
          start,
          title: detached(title),
          index,
          lead,
          level,
          position,
          isBare,
          isLabelled,
          before,
          after: undefined,
          hasTextAfter: false,
        };
        survey.entries.push((entry = line));
        for (const numbering of numberings)
          survey.candidates.push(
            Object.assign(detached(numbering), { line, position, volume: numbering.part ?? volume, isAnnounced }),
          );
      }
    }
    if (!entry?.isLabelled) survey.length += text.length;
    if (before) Object.assign(before, { after: entry, hasTextAfter: true });
    before = entry;
    isAnnounced = /[：:]/.test(text.slice(-1));
    index++;
  }

  for (const paragraph of paragraphs) {
    const { text, lead, level } = paragraph;
    tally(survey.leads, lead);
    if (/\p{L}/u.test(text.slice(-1)) && text.includes('，')) survey.unclosed.add(text);
    const cut = cutter(paragraph);
    const starts = [0, ...Array.from(text.matchAll(BURIED_HEADING), (match) => match.index)];
    starts.forEach((from, at) => {
      add(text.slice(from, starts[at + 1]), at === 0 ? paragraph.start : cut(from, from + 1).start, lead, level);
    });
  }
  return { ...survey, candidates: withListsAsProse(survey.candidates) };
}

/** Numbers that open one paragraph after another are a list's. */
function withListsAsProse(candidates: Candidate<Entry>[]): Candidate<Entry>[] {
  const places = new Set(candidates.map(({ form, line }) => `${form} ${line.index}`));
  const isItem = ({ form, line }: Candidate<Entry>): boolean =>
    [-1, 1].some((step) => places.has(`${form} ${line.index + step}`));
  return candidates.map((each) => (each.isRunIn && isItem(each) ? { ...each, weight: WEIGHT.none } : each));
}
