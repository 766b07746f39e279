// The ready patterns. They are shapes of characters, so that they are found wherever the words were cut.
import { uposOf } from '../../text/upos.ts';
import { type TaggedText, typeAt, type WordRange, type WordType } from '../tagged-text.ts';
import type { ShapeName } from './shape-names.ts';

const SHAPES: Record<ShapeName, RegExp> = {
  AABB: /(.)\1(?!\1)(.)\2/gu,
  ABAB: /(.)(?!\1)(.)\1\2/gu,
  ABB: /(.)(?!\1)(?<!\1\1)(.)\2(?!\2)/gu,
  V一V: /([^一])一\1(?<!一...)/gu,
  A不A: /([^不].??)不\1/gu,
};
const ALL_CHINESE = /^\p{Script=Han}+$/u;

/** 喜欢不喜欢, cut at every character. */
export const MOST_WORDS_IN_SHAPE = 5;

/** Classes whose words, like 的 and 他, stand before a doubled character without making an ABB with it. */
const NO_STEM = new Set(['ADP', 'AUX', 'CCONJ', 'DET', 'NUM', 'PART', 'PRON', 'PROPN', 'SCONJ']);

/** For each word of a run in which the shape begins, how many words it touches. */
export function findShapes(
  name: ShapeName,
  text: TaggedText,
  { from, to }: WordRange,
  classOf: (tag: string) => string = uposOf,
): Map<number, number> {
  let characters = '';
  for (let at = from; at < to; at++) characters += typeAt(text, at).word;
  const found = new Map<number, number>();
  const expression = SHAPES[name];
  let [first, offset] = [from, 0];
  expression.lastIndex = 0;
  for (let match; (match = expression.exec(characters));) {
    const [start, end] = [match.index, match.index + match[0].length];
    // Shapes may overlap.
    expression.lastIndex = start + ((characters.codePointAt(start) as number) > 0xffff ? 2 : 1);
    if (!ALL_CHINESE.test(match[0])) continue;
    while (offset + typeAt(text, first).word.length <= start) offset += typeAt(text, first++).word.length;
    let [next, reached] = [first, offset];
    while (reached < end) reached += typeAt(text, next++).word.length;
    // Any character before a doubled one has the shape ABB, so this one must be whole words.
    if (name === 'ABB' && (offset < start || reached > end || lacksStem(typeAt(text, first), classOf))) continue;
    found.set(first, Math.min(next - first, found.get(first) ?? Infinity));
  }
  return found;
}

function lacksStem({ word, tag }: WordType, classOf: (tag: string) => string): boolean {
  return [...word].length === 1 && NO_STEM.has(classOf(tag));
}
