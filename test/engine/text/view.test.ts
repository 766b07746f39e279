import { expect, test } from 'vitest';
import { viewOf } from '../../../main/engine/text/view.ts';
import { isOutOfVocabulary } from '../../../main/engine/text/vocabulary.ts';

const symbols = (text) => viewOf(text).symbols;
const pieces = (text) => viewOf(text).starts.map((start, i) => text.slice(start, viewOf(text).ends[i]));

test.each([
  ['scripts', '他拿著鑰匙，這麼說', '他拿着钥匙，这么说'],
  ['widths and cases', '第１２号ＡＢ舱！', '第12号ab舱!'],
  ['quotation marks', '「去」『来』＂走＂', '“去”‘来’"走"'],
  ['ellipses and dashes', '等......啊──', '等……啊——'],
  ['small and vertical marks', '說︰﹁好﹐走︙︙﹂﹒', '说：“好，走……”。'],
  ['the dots of names', '艾琳?沃克和马克．吐温', '艾琳·沃克和马克·吐温'],
  ['invisible characters', '渡\u200b口\u00ad', '渡口'],
])('%s look alike', (_, one, other) => {
  expect(symbols(one)).toBe(symbols(other));
});

test.each([
  ['涨了3.75%', ['涨', '了', '3.75%']],
  ['共1,200人，3，400', ['共', '1,200', '人', '，', '3', '，', '400']],
  ['1.开门', ['1', '.', '开', '门']],
  ['4 5', ['4', '5']],
  ["听MP3说don't", ['听', 'MP3', '说', "don't"]],
  ['见https://example.org/a?b=1.', ['见', 'https://example.org/a?b=1', '.']],
  ['寄a.b@example.org吧', ['寄', 'a.b@example.org', '吧']],
  ['𠀀👩‍👩‍👦🇸🇬辻\u{e0100}', ['𠀀', '👩‍👩‍👦', '🇸🇬', '辻\u{e0100}']],
  ['八℃……', ['八', '℃', '……']],
])('%s has one symbol for each piece that must stay whole', (text, expected) => {
  expect(pieces(text)).toEqual(expected);
  expect(symbols(text)).toHaveLength(expected.length);
});

test('a year looks unlike a count, and like another year', () => {
  expect(symbols('1987年')).not.toBe(symbols('7年'));
  expect(symbols('1987年')).toBe(symbols('２０１５年'));
});

test('only written words can be out of the vocabulary', () => {
  const vocabulary = new Map([['渡口', 1]]);
  const words = ['渡口', '苇荡', '𠀀', '！', '🙂', '3.5', '三百六十', 'radio'];
  expect(words.filter((word) => isOutOfVocabulary(symbols(word), vocabulary))).toEqual(['苇荡', '𠀀']);
});
