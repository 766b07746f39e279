// Takes notes and their marks out of web pages. A note is what the file calls one, or what a mark leads to.
import { isNotesHeading, LOOSE_MARK, NOTE_MARK } from '../../text/note-marks.ts';
import type { Piece } from './blocks.ts';

/** An element that looks like a note's mark. */
export interface Mark {
  label: string;
  /** Where it links to, as `page#id`. */
  address?: string;
  /** Otherwise it is a mark only if it leads to a note, and else text. */
  isCertain: boolean;
  /** Whether the file calls it a note's mark. */
  isDeclared: boolean;
}

export interface Draft<Part = Piece | Mark> {
  pieces: Part[];
  page: string;
  level: number;
  preformatted: boolean;
  isNote: boolean;
}

/** The paragraphs that an element with an id holds, or lies in. */
export interface Target {
  first: number;
  last: number;
}

const IS_MARK = new RegExp(`^(?:${NOTE_MARK})+$`, 'u');
const MAY_BE_MARK = new RegExp(`^(?:${LOOSE_MARK}|[↑↩←^]\ufe0e?)$`, 'u');
const STARTS_WITH_MARK = new RegExp(`^(?:${NOTE_MARK})`, 'u');
/** A mark, then the note's own words. */
const READS_AS_NOTE = new RegExp(`^(?:${NOTE_MARK}|${LOOSE_MARK}|[↑↩←^]).*\\p{L}`, 'su');
const MAX_NOTE_PARAGRAPHS = 20;
/** With the white space around it. */
const MAX_MARK_LENGTH = 80;

const isMark = (piece: Piece | Mark): piece is Mark => typeof piece !== 'string' && 'label' in piece;
const textOf = (piece: Piece | Mark): string => (isMark(piece) ? piece.label : typeof piece === 'string' ? piece : '');
const openingOf = ({ pieces }: Draft): string => pieces.slice(0, 12).map(textOf).join('').trim().slice(0, 100);

/** The mark that the content of an inline element makes, if any. */
export function markOf(
  pieces: Draft['pieces'],
  link: string | undefined,
  how: { isRaised: boolean; isDeclared: boolean },
): Mark | undefined {
  const inner = pieces.filter(isMark);
  if (inner.length > 1 || pieces.some((piece) => textOf(piece).length > MAX_MARK_LENGTH)) return undefined;
  const address = link ?? inner.at(0)?.address;
  const isDeclared = how.isDeclared || inner.some((mark) => mark.isDeclared);
  const label = pieces.map(textOf).join('').trim();
  const isIcon = label === '' && /#./.test(link ?? '') && pieces.some((piece) => typeof piece !== 'string');
  // A number that is only raised may be a power.
  const isLoose = MAY_BE_MARK.test(label) && (address !== undefined || (how.isRaised && !/^\d+$/.test(label)));
  const isPlain = IS_MARK.test(label);
  if (!(isDeclared && label.length <= 12) && !isIcon && !isLoose && !isPlain) return undefined;
  const isCertain =
    isDeclared || how.isRaised || (isPlain && address !== undefined) || inner.some((mark) => mark.isCertain);
  return { label, address, isCertain, isDeclared };
}

export function withoutNotes(drafts: Draft[], targets: Map<string, Target>): { kept: Draft<Piece>[]; notes: number } {
  findLinkedNotes(drafts, targets);
  findLabelledNotes(drafts, targets);
  const isText = (draft: Draft, at: number): boolean =>
    !draft.isNote && !(drafts.at(at + 1)?.isNote && isNotesHeading(openingOf(draft)));
  const kept = drafts.filter(isText).map((draft) => {
    const passedOver = new Set(marksIn(draft).filter(({ isCertain }) => isCertain));
    const pieces = draft.pieces.map((piece) => (isMark(piece) ? (passedOver.has(piece) ? '' : piece.label) : piece));
    return { ...draft, pieces };
  });
  return { kept, notes: drafts.filter(({ isNote }) => isNote).length };
}

/** What opens a paragraph is no mark: it numbers the paragraph, or leads back from a note. */
function marksIn({ pieces }: Draft): Mark[] {
  const first = pieces.findIndex((piece) => /[^\s[(（〔【]/.test(textOf(piece)));
  return pieces.slice(first + 1).filter(isMark);
}

function findLinkedNotes(drafts: Draft[], targets: Map<string, Target>): void {
  let previous = -Infinity;
  for (const [at, draft] of drafts.entries()) {
    for (const mark of draft.isNote ? [] : marksIn(draft)) {
      const target = targets.get(mark.address ?? '');
      const note = target && drafts.at(target.first);
      if (!note || !(note.isNote || (target.first > at && readsAsNoteOf(note, mark)))) continue;
      mark.isCertain = true;
      // What lies between the notes of two marks that both precede it is the rest of the earlier note.
      const follows = at < previous && previous < target.first && drafts[previous].page === note.page;
      const between =
        follows && target.first - previous <= MAX_NOTE_PARAGRAPHS ? drafts.slice(previous, target.first) : [];
      const last = target.last - target.first < MAX_NOTE_PARAGRAPHS ? target.last : target.first;
      const rest = between.some((each) => each.level > 0 || (!each.isNote && marksIn(each).length > 0)) ? [] : between;
      for (const each of [...rest, ...drafts.slice(target.first, last + 1)]) each.isNote = true;
      previous = target.first;
    }
  }
}

/** A table of contents links numbers to chapters, so an uncertain mark needs a note that links back. */
function readsAsNoteOf(note: Draft, { isCertain, isDeclared }: Mark): boolean {
  if (note.level > 0) return false;
  const linksBack = note.pieces.some((piece) => isMark(piece) && piece.address !== undefined);
  const isLabelled = READS_AS_NOTE.test(openingOf(note));
  return isCertain ? isDeclared || isLabelled || linksBack : isLabelled && linksBack;
}

/** Without a link that works, a note is a later paragraph of the page that starts with the same mark. */
function findLabelledNotes(drafts: Draft[], targets: Map<string, Target>): void {
  const waiting = new Map<string, Mark>();
  for (const draft of drafts.filter(({ isNote }) => !isNote)) {
    const key = `${draft.page}#${STARTS_WITH_MARK.exec(openingOf(draft))?.[0]}`;
    const answered = draft.level === 0 && waiting.get(key);
    if (answered) answered.isCertain = draft.isNote = waiting.delete(key);
    for (const mark of marksIn(draft))
      if (!targets.has(mark.address ?? '')) waiting.set(`${draft.page}#${mark.label}`, mark);
  }
}
