import { expect, test } from 'vitest';
import { entriesToJoin } from '../../../main/engine/tagging/entries.ts';
import { WordLists } from '../../../main/engine/tagging/listed-words.ts';
import { Tagger } from '../../../main/engine/tagging/tagger.ts';
import { WordList } from '../../../main/engine/tagging/word-list.ts';
import { viewOf } from '../../../main/engine/text/view.ts';
import { randomModel } from '../../support/tiny-model.ts';

const GENERAL = WordList.of(['人才', '生命', '高兴']);
const soft = (entry) => ({ word: entry.split('_')[0], tag: entry.split('_')[1], force: false });

test.each([
  ['a surname and a title', '蒲 老太太 来', '蒲老太太', '蒲老太太'],
  ['two characters that are no common word', '叫 阿 苇 来', '阿苇', '阿苇'],
  ['a common word of two', '那个 人 才 来', '人才', ''],
  ['the same, as a name', '叫 高 兴 来', '高兴_nr', '高兴'],
  ['one that would break a known word', '研究 生命', '研究生', ''],
  ['one that would break a made-up word', '蒲 大姐说', '蒲大姐', '蒲大姐'],
  ['part of a longer word', '柳望舟 来', '望舟', ''],
  ['one that is whole already', '蒲大姐 来', '蒲大姐', ''],
  ['nested ones', '蒲 大 姑娘', '大姑娘 蒲大姑娘', '蒲大姑娘'],
])('entries to join: %s', (_, reading, entries, expected) => {
  const text = reading.replaceAll(' ', '');
  let end = 0;
  const words = reading.split(' ').map(({ length }) => ({ start: end, end: (end += length), tag: 0 }));
  const lists = new WordLists(['nr'], undefined, { dictionary: entries.split(' ').map(soft) });
  const spell = ({ start, end }) => text.slice(start, end);
  const joined = entriesToJoin(lists.lookUp({ text, ...viewOf(text) }, GENERAL), words, (word) =>
    GENERAL.has(spell(word)),
  );
  expect(joined.map(spell).join(' ')).toBe(expected);
});

test('a listed name is whole under a model that cuts everything, and a correction still outranks it', async () => {
  const tagger = new Tagger({ ...randomModel(), wordWeight: 1e4 });
  tagger.useWords({ dictionary: [soft('蒲老太太')] });
  const taggings = await tagger.tag(['蒲老太太来', '蒲老太太来'], [[], [{ start: 0, end: 2 }]]);
  expect(taggings.map(({ tokens }) => tokens.map(({ word }) => word).join(' '))).toEqual([
    '蒲老太太 来',
    '蒲老 太 太 来',
  ]);
  await tagger.close();
});

test('so is a learned name, but not a learned noun, nor a name in a pack that never joined them', async () => {
  const learnedWords = new Map(Object.entries({ 阿苇: 'nr', 渡灯: 'n' }));
  const model = randomModel();
  const cutBy = async (more) => {
    const tagger = new Tagger({ ...model, tags: model.tags.with(0, 'nr'), wordWeight: 1e6, learnedWords, ...more });
    const [{ tokens }] = await tagger.tag(['阿苇看渡灯']).finally(() => tagger.close());
    return tokens.map(({ word }) => word).join(' ');
  };
  expect([await cutBy({}), await cutBy({ joinsNames: false })]).toEqual(['阿苇 看 渡 灯', '阿 苇 看 渡 灯']);
});
