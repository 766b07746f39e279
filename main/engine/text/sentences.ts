import type { OnProgress } from '../progress.ts';
import { cutter, type Excerpt } from './excerpt.ts';
import { graphemeStart, skipSpace, trimmedLength } from './graphemes.ts';
import type { Source } from './lines.ts';
import { nameDotsOf, type NameDots } from './name-dots.ts';
import { paragraphsOf, type Paragraph } from './paragraphs.ts';
import { withOrdinaryMarks } from './punctuation.ts';

export interface Sentence extends Excerpt {
  /** The number of its paragraph in the book, from 1. */
  paragraph: number;
  /** The white space before the next sentence, or a newline at the end of a paragraph. */
  spaceAfter: string;
}

/** In UTF-16 units. Text without sentence ends is cut at this length, so that memory stays bounded. */
export const MAX_SENTENCE_LENGTH = 2000;

const CLOSER = '[”’」』）)》〉】〕］]';
const SENTENCE_END = new RegExp(
  [
    '[。！？]',
    String.raw`[!?](?![\w/=&%#])`, // but not inside a URL
    String.raw`[.．](?<=(?:\p{Script=Han}|${CLOSER}).)(?![.．\w])`, // but not in 2.5, 1.一, 书.txt or an ellipsis
    '…(?=[”’」』])',
  ].join('|'),
  'gu',
);
/** What still belongs to a sentence after its end mark: more marks, closers, and the rest of a grapheme. */
const TAIL = new RegExp(
  String.raw`(?:[。！？!?…]|\s?${CLOSER}|'(?=["”]|$)|[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u200d\u0e33\u0eb3])*`,
  'uy',
);
/** A mark at the end of a title, or one with a comma after it, has not ended the sentence. */
const GOES_ON = /(?<=[》〉])|[，、；]/y;
/** A title, or a remark in brackets that opens in mid-sentence, but not as speech does after a colon. */
const ASIDE = new RegExp(
  [
    ...['《》', '〈〉'].map(([open, close]) => `${open}[^${open}${close}]{1,60}${close}`),
    ...[
      ['（(', '）)'],
      ['【', '】'],
      ['〔', '〕'],
      ['［[', '］\\]'],
    ].map(
      ([open, close]) =>
        String.raw`[${open}](?<=(?:[\p{L}\p{N}，、》]|[\p{L}\p{N}][”」』])\s?.)[^${open}${close}]{1,200}[${close}]`,
    ),
  ].join('|'),
  'gu',
);

/**
 * Together the sentences hold every character of the text but white space and markup. `onProgress` hears of the
 * look through the whole text that comes before the first.
 */
export function* sentencesOf(
  source: Source,
  paragraphs: Iterable<Paragraph> = paragraphsOf(source),
  onProgress?: OnProgress,
): Generator<Sentence> {
  if (source.given) return yield* source.given;
  const nameDots = nameDotsOf(source.text, onProgress);
  let number = 0;
  for (const paragraph of paragraphs) {
    number++;
    const { text } = paragraph;
    const cut = cutter(paragraph);
    let from = 0;
    for (const end of boundaries(text, nameDots)) {
      if (end <= from) continue;
      const to = from + trimmedLength(text.slice(from, end));
      const next = skipSpace(text, to);
      const spaceAfter = next < text.length ? text.slice(to, next) : '\n';
      yield Object.assign(cut(from, to), { paragraph: number, spaceAfter });
      from = next;
    }
  }
}

/** Where each sentence of a paragraph ends. */
export function* boundaries(paragraph: string, nameDots = nameDotsOf(paragraph)): Generator<number> {
  const text = withOrdinaryMarks(paragraph);
  let from = 0;
  for (const end of sentenceEnds(text, nameDots)) {
    while (end - from > MAX_SENTENCE_LENGTH) yield (from += lengthToKeep(text.slice(from, end)));
    yield (from = end);
  }
}

function* sentenceEnds(text: string, isNameDot: NameDots): Generator<number> {
  const searched = text.replace(ASIDE, withoutEnds);
  const hasStraightQuotes = /["＂]/.test(text);
  let from = 0;
  let inQuote = false;
  for (const mark of searched.matchAll(SENTENCE_END)) {
    if (mark.index < from || ('?.．'.includes(mark[0]) && isNameDot(text, mark.index))) continue;
    let end = tailEnd(text, mark.index + 1);
    if (hasStraightQuotes) inQuote = isInQuote(text.slice(from, end), inQuote);
    if (/["＂]/.test(text.charAt(end)) && (inQuote || end + 1 === text.length)) {
      end = tailEnd(text, end + 1);
      inQuote = false;
    }
    from = GOES_ON.lastIndex = end;
    if (!GOES_ON.test(text)) yield end;
  }
  yield text.length;
}

/** Its marks end no sentence, unless it closes with one and what follows starts anew. */
function withoutEnds(aside: string, index: number, text: string): string {
  const kept = /[\s“「（【]/.test(text.charAt(index + aside.length)) ? 2 : 1;
  return aside.slice(0, -kept).replace(/[。！？!?.．…]/g, '，') + aside.slice(-kept);
}

function tailEnd(text: string, from: number): number {
  TAIL.lastIndex = 0;
  return from + (TAIL.exec(text.slice(from, from + MAX_SENTENCE_LENGTH))?.[0].length ?? 0);
}

/** A straight quotation mark opens and closes alike, so only the marks before it tell which it does. */
function isInQuote(text: string, atStart: boolean): boolean {
  let inQuote = atStart;
  for (const [mark] of text.matchAll(/[：:]["＂]|["＂“”]/g)) inQuote = /^["＂]/.test(mark) ? !inQuote : mark !== '”';
  return inQuote;
}

/** Where to cut an overlong sentence: after a clause, else before a Chinese character, else between graphemes. */
function lengthToKeep(sentence: string): number {
  const head = sentence.slice(0, MAX_SENTENCE_LENGTH);
  const wanted = /^.+[，、；：\s]|^.+(?=\p{Script=Han})/su.exec(head)?.[0].length ?? head.length;
  return graphemeStart(sentence, wanted) || sentence.length;
}

export function* byParagraph<Each extends Pick<Sentence, 'paragraph'>>(sentences: Iterable<Each>): Generator<Each[]> {
  let paragraph: Each[] = [];
  for (const sentence of sentences) {
    if (paragraph.length > 0 && paragraph[0].paragraph !== sentence.paragraph) {
      yield paragraph;
      paragraph = [];
    }
    paragraph.push(sentence);
  }
  if (paragraph.length > 0) yield paragraph;
}
