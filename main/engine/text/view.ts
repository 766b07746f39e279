// The model's view of a sentence: one symbol, a single UTF-16 unit, for each piece that no word boundary may divide.
// A piece is a grapheme, a number, an alphabetic word, an address or a run of dots or dashes. Width, quote style and
// traditional forms are folded away and white space is left out, but each symbol keeps its span in the original.
import { isBetweenNames } from './name-dots.ts';
import type { StringIndex } from './offsets.ts';
import { withOrdinaryMarks } from './punctuation.ts';
import { simplified, withoutRadicals } from './script.ts';

export interface View {
  symbols: string;
  /** Symbol i stands for `sentence.slice(starts[i], ends[i])`. */
  starts: StringIndex[];
  ends: StringIndex[];
}

/** The symbols for an alphabetic letter, an alphabetic word, and a web or mail address. */
export const [LETTER_SYMBOL, WORD_SYMBOL, ADDRESS_SYMBOL] = ['x', 'w', 'u'];

const DIGIT = '[0-9０-９]';
const LETTER = String.raw`[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]`;
const ADDRESS = String.raw`(?:(?:https?|ftp)://|www\.|\w[\w.+-]{0,63}@)[\w.~:/?#@!$&*+,;=%-]*[\w/=#]`;
const WORD = String.raw`${LETTER}(?:${LETTER}|${DIGIT}|\p{M}|['’](?=${LETTER}))*`;
const NUMBER = `${DIGIT}+(?:,${DIGIT}{3}(?!${DIGIT}))*(?:[.．·﹒]${DIGIT}+)*[%％‰]?`;
const RUNS = new RegExp(String.raw`${ADDRESS}|${WORD}|${NUMBER}|[…⋯︙]+|\.{3,}|[—―─︱]+`, 'giu');
const STARTS_WITH_ADDRESS = new RegExp(`^${ADDRESS}`, 'i');
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`, 'u');
const STARTS_WITH_DIGIT = new RegExp(`^${DIGIT}`);

/** Two of these never join into one grapheme, which spares ordinary Chinese the slow segmenter. */
const PLAIN = String.raw` -~·‐-‧\u3000-〩一-鿿！-～`;
const INTRICATE = new RegExp(`[${PLAIN}]?(?:[^${PLAIN}]+[${PLAIN}]?)+`, 'g');
/** Ordinary Chinese, in which each character is a piece. */
export const ALL_APART = /^[一-鿿，。、！？：；“”‘’「」『』《》（）"'!?:;,()]*$/;
/** An invisible character goes with what precedes it, so it can't part a word. */
const INVISIBLE = /(?<=\S)(?!\s)[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;

const FOLDS: [variants: RegExp, symbol: string][] = [
  [/["“”„‘’「」『』〝〞]/, '"'],
  [/[—―─]/, '—'],
  [/[…⋯]/, '…'],
  [/[·•‧・]/, '·'],
  [/○/, '〇'],
];
/** Inside a sentence and between names, these stand for the middle dot. */
const NAME_DOTS = new Set('?.．﹒');
const [RARE_LETTER, RARE_SIGN] = ['〓', '※'];

const graphemes = new Intl.Segmenter();
const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string): string {
  const ordinary = withOrdinaryMarks(withoutRadicals(character).replace('﹒', '。'));
  const compatible = ordinary.normalize('NFKC');
  const symbol = simplified(compatible.length === 1 ? compatible : ordinary);
  if (symbol.length > 1 || /[\s\p{Cs}\p{Cc}]/u.test(symbol)) return /\p{L}/u.test(symbol) ? RARE_LETTER : RARE_SIGN;
  return FOLDS.find(([variants]) => variants.test(symbol))?.[1] ?? symbol;
}

/** A number shows only its form, which is what tells a year from a count. */
function numberSymbol(number: string): string {
  if (/[%％‰]$/.test(number)) return '9';
  return /[^0-9０-９]/.test(number) ? '8' : String(Math.min(number.length, 5));
}

function symbolOf(piece: string): string {
  const known = piece.length === 1 && foldedCharacters.get(piece);
  if (known) return known;
  if (STARTS_WITH_ADDRESS.test(piece)) return ADDRESS_SYMBOL;
  if (STARTS_WITH_DIGIT.test(piece)) return numberSymbol(piece);
  if (STARTS_WITH_LETTER.test(piece)) return piece.length === 1 ? LETTER_SYMBOL : WORD_SYMBOL;
  if (piece.startsWith('...')) return '…';
  const [character] = piece;
  const symbol = foldedCharacters.get(character) ?? foldCharacter(character);
  foldedCharacters.set(character, symbol);
  return symbol;
}

/** 1 at each offset that lies inside a piece. */
function interiors(sentence: string): Uint8Array {
  const inside = new Uint8Array(sentence.length + 1);
  if (ALL_APART.test(sentence)) return inside;
  const join = (start: number, { length }: string): unknown => inside.fill(1, start + 1, start + length);
  for (const stretch of sentence.matchAll(INTRICATE)) {
    for (const { index, segment } of graphemes.segment(stretch[0])) join(stretch.index + index, segment);
  }
  for (const run of sentence.matchAll(RUNS)) join(run.index, run[0]);
  for (const { index } of sentence.matchAll(INVISIBLE)) inside[index] = 1;
  return inside;
}

export function viewOf(sentence: string): View {
  const inside = interiors(sentence);
  const symbols: string[] = [];
  const [starts, ends]: number[][] = [[], []];
  for (let start = 0, end = 1; end <= sentence.length; end++) {
    if (inside[end]) continue;
    const piece = sentence.slice(start, end).trimStart();
    if (piece) {
      symbols.push(NAME_DOTS.has(piece) && isBetweenNames(sentence, start) ? '·' : symbolOf(piece));
      starts.push(start);
      ends.push(end);
    }
    start = end;
  }
  return { symbols: symbols.join(''), starts, ends };
}

/** Whether this symbol is shared by different numbers, alphabetic words, addresses or rare characters. */
export function standsForMany(symbol: string): boolean {
  return /[\da-z〓※]/.test(symbol);
}

/** Whether these symbols hold anything but punctuation and signs. */
export function hasContent(symbols: string): boolean {
  return /[\p{L}\p{N}\p{Co}〓]/u.test(symbols);
}
