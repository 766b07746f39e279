// The ready patterns. They are shapes of characters, so that they are found wherever the words were cut.
import { uposOf } from '../../text/upos.ts';
import { type TaggedText, typeAt, type WordRange } from '../tagged-text.ts';
import type { ShapeName } from './shape-names.ts';

const shape = (source: string): RegExp => new RegExp(`(?=(${source.replaceAll('H', '\\p{Script=Han}')}))`, 'gu');

/** Each looks ahead, so that shapes may overlap. Its first group is the whole. */
const SHAPES: Record<ShapeName, RegExp> = {
  AABB: shape(String.raw`(H)\2(?!\2)(H)\3`),
  ABAB: shape(String.raw`(H)(?!\2)(H)\2\3`),
  ABB: shape(String.raw`(H)(?!\2)(?<!\2\2)(H)\3(?!\3)`),
  V一V: shape(String.raw`(?!一)(H)一\2(?<!一...)`),
  A不A: shape(String.raw`(?!不)(H{1,2}?)不\2`),
};

/** 喜欢不喜欢, cut at every character. */
export const MOST_WORDS_IN_SHAPE = 5;

/** Classes whose words, like 的 and 他, stand before a doubled character without making an ABB with it. */
const NO_STEM = new Set(['ADP', 'AUX', 'CCONJ', 'DET', 'NUM', 'PART', 'PRON', 'PROPN', 'SCONJ']);

/** For each word of a run in which the shape begins, how many words it touches. */
export function findShapes(name: ShapeName, text: TaggedText, { from, to }: WordRange): Map<number, number> {
  let characters = '';
  for (let at = from; at < to; at++) characters += typeAt(text, at).word;
  const found = new Map<number, number>();
  const expression = SHAPES[name];
  let [first, offset] = [from, 0];
  expression.lastIndex = 0;
  for (let match; (match = expression.exec(characters));) {
    const [start, end] = [match.index, match.index + match[1].length];
    expression.lastIndex = start + ((characters.codePointAt(start) as number) > 0xffff ? 2 : 1);
    while (offset + typeAt(text, first).word.length <= start) offset += typeAt(text, first++).word.length;
    let [next, reached] = [first, offset];
    while (reached < end) reached += typeAt(text, next++).word.length;
    // Any character before a doubled one has the shape ABB, so this one must be whole words.
    if (name === 'ABB' && (offset < start || reached > end || lacksStem(text, first))) continue;
    found.set(first, Math.min(next - first, found.get(first) ?? Infinity));
  }
  return found;
}

function lacksStem(text: TaggedText, position: number): boolean {
  const { word, tag } = typeAt(text, position);
  return [...word].length === 1 && NO_STEM.has(uposOf(tag));
}
