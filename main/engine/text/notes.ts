// An editor's notes among the text: those under a heading such as 注释, and those that answer a mark such as ①.
import { isNotesHeading, LOOSE_MARK, NOTE_MARK, NOTES_OPENING } from './note-marks.ts';
import type { BookOffset, Span } from './offsets.ts';

interface Passage extends Span {
  text: string;
}

/** A run of notes that may go on. */
interface Section extends Span {
  hasNotes: boolean;
  /** Whether its notes are marked. If so it ends with the last that is, and otherwise at the next title. */
  isMarked: boolean;
  /** The paragraphs since the last that is sure to be a note, and where they end. */
  doubtful: { count: number; end: BookOffset };
}

const STARTS_WITH_MARK = new RegExp(`^(?:${NOTE_MARK})`, 'u');
const STARTS_WITH_NUMBER = new RegExp(
  String.raw`^(?:${NOTE_MARK}|(?=[(（\d０-９注註*＊])(?:${LOOSE_MARK})(?![\d年月日]))`,
  'u',
);
/** After a colon or a semicolon, it numbers a list. */
const MARK_IN_TEXT = new RegExp(String.raw`(?<=[^\s：:；;])(?:${NOTE_MARK})`, 'gu');
const TITLE = /^[^。，；！？…”」]{1,30}$/;
/** A marked note may have this many further paragraphs, if another follows. */
const MAX_CONTINUATION = 3;
/** In characters. Unmarked notes that find no title within this length have run into the text. */
const MAX_UNMARKED = 3000;

export function findNotes(paragraphs: Iterable<Passage[]>, chapterStarts: ReadonlySet<BookOffset>): Span[] {
  const sections: Section[] = [];
  const unanswered = new Set<string>();
  let open: Section | undefined;
  function close(atTitle: boolean): void {
    if (open && !open.isMarked && atTitle) open.end = open.doubtful.end;
    open = undefined;
  }

  for (const { text, start, end } of joined(paragraphs)) {
    const isHeading = isNotesHeading(text);
    const isAnswer = unanswered.delete(STARTS_WITH_MARK.exec(text)?.[0] ?? '');
    const opensChapter = chapterStarts.has(start);
    const isNumbered = !opensChapter && (isAnswer || STARTS_WITH_NUMBER.test(text));
    const sure = { end, doubtful: { count: 0, end } };
    if (opensChapter || isHeading) close(true);

    if (open && isNumbered && (open.doubtful.count === 0 || isAnswer || STARTS_WITH_MARK.test(text))) {
      Object.assign(open, sure, { hasNotes: true, isMarked: true });
    } else if (isHeading || (!opensChapter && (isAnswer || NOTES_OPENING.test(text)))) {
      close(false);
      sections.push((open = { start, ...sure, hasNotes: !isHeading, isMarked: !isHeading }));
    } else if (open && TITLE.test(text)) {
      close(true);
    } else if (open && !open.hasNotes) {
      Object.assign(open, sure, { hasNotes: true });
    } else if (open) {
      open.doubtful = { count: open.doubtful.count + 1, end };
      if (open.isMarked ? open.doubtful.count > MAX_CONTINUATION : end - open.start > MAX_UNMARKED) close(false);
    }
    if (open?.end === end) continue;
    // Text that has marks of its own is not the rest of a note.
    for (const [mark] of text.matchAll(MARK_IN_TEXT)) {
      unanswered.add(mark);
      close(false);
    }
  }
  close(true);
  return sections.filter(({ hasNotes }) => hasNotes).map(({ start, end }) => ({ start, end }));
}

function* joined(paragraphs: Iterable<Passage[]>): Generator<Passage> {
  for (const sentences of paragraphs) {
    const text = sentences.map((sentence) => sentence.text).join('');
    yield { text, start: sentences[0].start, end: sentences[sentences.length - 1].end };
  }
}
