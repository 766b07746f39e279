// "Either script" counts a word under its simplified spelling. Unlike the model's view, that keeps apart the characters
// that simplified text itself keeps apart: 乾 is 干 only where it is written as a traditional character.
import { sum } from 'd3-array';
import { Converter } from 'opencc-js/t2cn';
import { tally } from '../tally.ts';
import { simplified, withoutRadicals } from '../text/script.ts';

/** Characters of simplified text that are also the traditional forms of others. */
const IN_BOTH_SCRIPTS = /[乾著么麽藉瞭徵夥於剋吒拚捱摺薹]/gu;
/** About a third of the characters of traditional prose have a simplified form. */
const TRADITIONAL_SHARE = 0.1;
/** A book's script is judged by the sentences that start in so many characters. */
const SCRIPT_SAMPLE = 50_000;

let converter: ((text: string) => string) | undefined;

function hasTraditional(text: string): boolean {
  const unambiguous = text.replace(IN_BOTH_SCRIPTS, '');
  return simplified(unambiguous) !== unambiguous;
}

export function isTraditional(text: string): boolean {
  const counts = new Map<string, number>();
  for (const character of text) tally(counts, character);
  const chinese = [...counts].filter(([character]) => /\p{Script=Han}/u.test(character));
  const traditional = sum(chinese, ([character, count]) => (hasTraditional(character) ? count : 0));
  return traditional > TRADITIONAL_SHARE * sum(chinese, ([, count]) => count);
}

export function isTraditionalBook(sentences: Iterable<{ start: number; text: string }>): boolean {
  let opening = '';
  for (const { start, text } of sentences) {
    if (start >= SCRIPT_SAMPLE) break;
    opening += text;
  }
  return isTraditional(withoutRadicals(opening));
}

/** A word at a time, so 乾淨 becomes 干净 and 乾隆 stays. 么 is kept from the converter, which would make it 幺. */
export function fromTraditional(word: string): string {
  const convert = (converter ??= Converter({ from: 'tw', to: 'cn' }));
  const converted = word.split('么').map(convert).join('么');
  return Array.from(converted, (each) => (hasTraditional(each) ? simplified(each) : each)).join('');
}

/** For a word that is typed, or stands in a simplified book: it is left alone unless it is plainly traditional. */
export function spellingOf(word: string): string {
  return hasTraditional(word) ? fromTraditional(word) : word;
}
