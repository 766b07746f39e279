import type { Source } from '../../text/lines.ts';
import { characterFor, namesCharacter } from '../../text/pictures.ts';

export interface Picture {
  alt: string;
  /** As far as the file says: no taller than a line, or far taller. */
  size?: 'character' | 'figure';
}

export type Piece = string | Picture;

/** A paragraph of a document, with its heading level or 0. */
export interface Block {
  text: string;
  level: number;
  /** How many of its characters were set as pictures. */
  pictures: number;
}

const ENDS_LIKE_PROSE = /[。！？，；：…”」]\s*$/;

/** A picture among a paragraph's words is a character. One alone, or beside a caption or a title, is not. */
export function blockOf(pieces: Piece[], level: number): Block {
  const isText = (piece: Piece): piece is string => typeof piece === 'string' && /\S/.test(piece);
  const [first, last] = [pieces.findIndex(isText), pieces.findLastIndex(isText)];
  const isProse = ENDS_LIKE_PROSE.test(pieces.findLast(isText)?.trimEnd().slice(-1) ?? '');

  function isCharacter({ alt, size }: Picture, at: number): boolean {
    if (first < 0 || size === 'figure') return false;
    if (first < at && at < last) return true;
    if (at > last && isProse) return false;
    return (namesCharacter(alt) && [...alt].length === 1) || (level === 0 && (size === 'character' || isProse));
  }

  const kept = pieces.filter((piece, at) => typeof piece === 'string' || isCharacter(piece, at));
  const text = kept.map((piece) => (typeof piece === 'string' ? piece : characterFor(piece.alt))).join('');
  return { text, level, pictures: kept.filter((piece) => typeof piece !== 'string').length };
}

/** The text extracted from a document, which offsets index: its paragraphs, one a line. */
export function sourceOf(blocks: Block[]): Source {
  const kept = blocks.filter(({ text }) => /\S/.test(text));
  const headings = new Map<number, number>();
  let at = 0;
  for (const { text, level } of kept) {
    if (level > 0) headings.set(at, level);
    at += text.length + 1;
  }
  return { text: kept.map(({ text }) => `${text}\n`).join(''), markup: 'none', headings };
}

/** From a picture's height, in lines of text. */
export function sizeOf(lines: number): Picture['size'] {
  if (lines <= 2.5) return 'character';
  return lines > 6 ? 'figure' : undefined;
}
