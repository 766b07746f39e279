import { expect, test } from 'vitest';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { sourceOf, split } from '../../support/texts.ts';

test("a web page's leftovers in a text file are stepped over, and offsets still index the file", () => {
  const text = '<p>&nbsp;&nbsp;天<b>亮</b>了</p><P class="a b">开船<br/>过河。</P>';
  const sentences = Array.from(sentencesOf(sourceOf(text)), (s) => [s.text, text.slice(s.start, s.end)]);
  expect(sentences).toEqual([
    ['天亮了', '天<b>亮</b>了'],
    ['开船', '开船'],
    ['过河。', '过河。'],
  ]);
});

test.each(['他读过<水经注>和<Old River>', '若x<a 且 y>b', '# 这不是标题，**也不加粗**'])('%s is all text', (text) => {
  expect(split(text)).toEqual([text]);
});

test.each([
  ['## 渡口 ##', ['渡口']],
  ['> - 他**很快**就*走*了，***真的***', ['他很快就走了，真的']],
  ['看[这一页](https://example.com/a_b)和![插图](a.png)', ['看这一页和插图']],
  ['上\n\n---\n\n```text\n`下`\n```', ['上', '下']],
  ['|甲|乙|\n|:-|-:|\n|一 | 二|', ['甲', '乙', '一', '二']],
  ['3*4*5是六十，a_b_c也不变，\\*号留着', ['3*4*5是六十，a_b_c也不变，*号留着']],
])('Markdown %j', (text, sentences) => {
  expect(split(text, 'markdown')).toEqual(sentences);
});
