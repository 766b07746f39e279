import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDialogue } from '../../../main/engine/text/dialogue.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { sourceOf } from '../../support/texts.ts';

const dialogueIn = (text: string) => findDialogue(sentencesOf(sourceOf(text)));

// Braces stand around the dialogue.
test.each([
  ['several sentences', '他道：{“船来了。快走！”}说着便走了。'],
  ['a speech broken by its speaker', '{“走吧，”}他说，{“天黑了。”}'],
  ['corner brackets, nested', '他道：{「她只说：『不去。』便走了。」}众人都笑。'],
  ['double corners outside', '他道：{『她说「不去」，便走了。』}众人都笑。'],
  ['vertical marks', '他道：{﹁船来了。﹂}众人都笑。'],
  ['one kind within itself', '他道：{“她只说：“不去。”便走了。”}众人都笑。'],
  ['straight marks', '他道：{"船来了。"}她道：{"什么\'船\'？"}众人都笑。'],
  ['a straight mark for a curly one', '他道：{“谁？"}她道：{“我。”}他道：{“来！"}众人都笑。'],
  ['marks turned round', '他道：{「谁？「}她道：{」是我。「}众人都笑。'],
  ['a speech over paragraphs', '他道：{“头一件是船。\n第二件是信。\n第三件是钱。”}众人都笑。'],
  ['each paragraph opened again', '{“头一件是船。}\n{“第二件是信。}\n{“第三件是钱。”}众人都笑。'],
  ['unclosed at the end of a paragraph', '他道：{“船来了。}\n众人都笑。\n她道：{“走吧。”}'],
  ['unclosed before the next speaker', '他道：{“船来了。}她道：{“走吧。”}众人都笑。'],
  ['unclosed at the end of the book', '众人都笑。他道：{“船来了。}'],
  ['an inner one unclosed', '他道：{“她只说‘不去，便走了。”}众人都笑。\n天黑了。'],
  ['unopened', '他道：{船来了。”}众人都笑。'],
  ['a stray mark', '天黑了。”众人都笑。他道：{“走。”}'],
  ['a term is no speech', '门上写着“平安”二字。“渡口”是个地名。他道：{“好”}'],
  ['a word by itself is', '{“好”}\n他点点头。'],
  ['an apostrophe is no mark', "他道：{‘I don’t know.’}众人都笑，O'Neil 也笑。"],
  ['offsets count code points', '𠮷道：{“𠮷来了。”}𠮷走了。'],
])('%s', (_, marked) => {
  const characters = [...marked.replace(/[{}]/g, '')];
  for (const { start, end } of dialogueIn(characters.join('')).speeches) {
    characters[start] = `{${characters[start]}`;
    characters[end - 1] += '}';
  }
  expect(characters.join('')).toBe(marked);
});

test('speech that is announced without marks is noted', () => {
  expect(dialogueIn('他道：船来了。她道：“他说：走。”')).toMatchObject({
    speeches: [{ start: 10, end: 17 }],
    unmarked: [{ start: 2, end: 3 }],
  });
});

test('whatever the marks, speeches are in order, apart and within the text', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'“”"‘’「」『』道：，。船 \n'), maxLength: 60, size: 'max' });
  const property = fc.property(texts, (text) => {
    let reached = 0;
    for (const { start, end } of dialogueIn(text).speeches) {
      expect(reached <= start && start <= end && end <= text.length).toBe(true);
      reached = end;
    }
  });
  fc.assert(property, { seed: 20, numRuns: 300 });
});
