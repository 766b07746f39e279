import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../../main/engine/formats/document.ts';
import { MAX_SENTENCE_LENGTH, sentencesOf } from '../../../main/engine/text/sentences.ts';
import { plainTagger } from '../../support/plain-tagger.ts';
import { sourceOf, split } from '../../support/texts.ts';

describe('sentence ends', () => {
  test.each([
    ['each end mark', '雨停了。|谁在门外？|快进来！|好!|真的?|是的．|走吧.|再见'],
    ['several marks together', '什么？！|不会吧！！！|唉。……|算了'],
    ['closing quotes and brackets', '她问：“几点了？”|（没人知道。）|「『走。』」|好'],
    ['straight quotes', '她说："来了。"|他笑了。|"坐吧。|喝茶。"|好'],
    ['a curly quote closed by a straight one', '她说：“来了。"|他笑了。'],
    ['an ellipsis that closes a quote', '“我只是……”|他没有说完……天就黑了。'],
    ['numbers and lists', '3.水深1.75米，约合５．２尺。'],
    ['URLs and file names', '见https://example.com/a.b?c=1!d和目录.txt，别外传。'],
    ['a mark inside a title or before a comma', '他读了《怎么办？》，又喊“好！”，才睡下。'],
    ['a mark inside a title', '他读了《快跑！孩子》和《诗经．国风》。|天黑了。'],
    [
      'a mark inside brackets',
      '那条船（谁还记得？早沉了。）是他的。|他来过(真的!)两次。|（完了。）|他走了（没回头。）|“好。”',
    ],
    ['brackets that open speech, or never close', '他听到：【叮！|到了。】|他笑了（真的。|天黑了。'],
    ['small marks', '雨停了﹒|誰來了﹖|他說﹕「走﹗」|他喊「好﹗」﹐就走了﹒|水深1﹒5米﹒'],
    ['vertical marks', '雨停了︒|﹁誰︖﹂|﹃走︕﹄|那船︵真舊︕︶沉了︒|｢好｡｣|完'],
    ['names with ? for their dot', '“谁？”|艾琳?沃克问。|安娜?玛丽?克莱尔和乔治?W?史密斯没有回答。'],
    ['names with a full stop for their dot', '马克．吐温来了。|约翰.杨和彼得﹒潘也来了。'],
    ['any name, where ? ends no sentence', '艾琳?沃克来了。|汤姆?里德也来了。|钮祜禄?景瑞和完颜?阿骨打没来。'],
    ['a name of any sound that recurs', '钮祜禄．和泰来了。|钮祜禄．和泰坐下。|谁？|是钮祜禄．和泰。'],
    ['a question among such names', '艾琳?沃克来了。|汤姆?里德问她去不去?|她摇头。'],
    ['a real ? or . among such names', '艾琳?沃克和汤姆?里德在哪里?|大家不知道。|天黑了.|他走了。'],
    ['a text that ends its sentences with ．', '他去找玛丽．|杰克不在．|天黑了．|他回到家里．'],
    ['a name that recurs in a text that asks with ?', '你是谁?|艾琳?沃克问。|船呢?|走了吗?|艾琳?沃克又问。'],
    ['an ellipsis of dots', '这个...不好说。'],
    ['a mark that carries a combining character', '好！\ufe0f|走吧'],
  ])('%s', (_, marked) => {
    expect(split(marked.replaceAll('|', ''))).toEqual(marked.split('|'));
  });

  test('every kind of line end ends a sentence and a paragraph', () => {
    const sentences = [...sentencesOf(sourceOf('上卷 3\r\n春来\r秋去\n\n\u3000\u3000冬至。 夏至。\u2028完'))];
    expect(sentences.map(({ text, paragraph, spaceAfter }) => [text, paragraph, spaceAfter])).toEqual([
      ['上卷 3', 1, '\n'],
      ['春来', 2, '\n'],
      ['秋去', 3, '\n'],
      ['冬至。', 4, ' '],
      ['夏至。', 4, '\n'],
      ['完', 5, '\n'],
    ]);
  });

  test('offsets count code points', () => {
    const spans = Array.from(sentencesOf(sourceOf('\n 𠀀😀。\n\u3000好。')), ({ start, end }) => [start, end]);
    expect(spans).toEqual([
      [2, 5],
      [7, 9],
    ]);
  });
});

describe('text without sentence ends', () => {
  test.each([
    ['after a clause', '河水流得很慢，', /，$/],
    ['outside a number', '长12345米', /[^\d]$|5$/],
    ['between graphemes', '👩‍🚀', /🚀$/u],
  ])('is cut %s', (_, unit, ending) => {
    const sentences = split(unit.repeat(1500));
    expect(sentences.join('')).toBe(unit.repeat(1500));
    for (const sentence of sentences) {
      expect(sentence.length).toBeLessThanOrEqual(MAX_SENTENCE_LENGTH);
      expect(sentence).toMatch(ending);
    }
  });
});

test('over arbitrary Unicode, words match the text at their offsets, cover it and split no grapheme', async () => {
  const telling = fc.constantFrom(...'。！?．.“”"》…，河水\n\r \u3000\u200d\u0301\ufe0f\u0085\u0600', '👩‍🚀', '🇨🇳', '𠀀');
  const unit = fc.oneof(
    telling,
    fc.string({ unit: 'grapheme', maxLength: 2 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const property = fc.asyncProperty(fc.string({ unit, maxLength: 80, size: 'max' }), async (text) => {
    const sentences = [...sentencesOf(sourceOf(text, 'none'))];
    const taggings = await plainTagger.tag(sentences.map((sentence) => sentence.text));
    const words = sentences.flatMap((sentence, at) => wordsOf(sentence, taggings[at].tokens));
    const points = [...text];
    const graphemes = new Intl.Segmenter().segment(text);
    const isEdge = (offset: number) => {
      const index = points.slice(0, offset).join('').length;
      return (graphemes.containing(index)?.index ?? index) === index;
    };

    const visible = (part: string) => part.replace(/\s/g, '');
    expect(visible(words.map(({ word }) => word).join(''))).toBe(visible(text));
    for (const { word, start, end } of words) {
      expect(
        points
          .slice(start, end)
          .join('')
          .replace(/\s*[\r\n]\s*|(?<=\p{Script=Han})\s+(?=\p{Script=Han})/gu, ''),
      ).toBe(word);
      expect([isEdge(start), isEdge(end)]).toEqual([true, true]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
