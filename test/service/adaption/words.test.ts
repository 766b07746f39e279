// Adaption with the shipped model, on the sample story.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { startAdaptionOf } from '../../../main/service/adaption/start.ts';
import { bookSentences, readBook } from '../../../main/service/books/books.ts';
import { learnedWords, openTagger } from '../../../main/service/models/models.ts';
import { selectGains } from '../../../main/store/runs.ts';
import { drain, scratchWorkspace } from '../../support/tiny-workspace.ts';

const STORY = fileURLToPath(new URL('../../../renderer/screens/library/sample-story.txt', import.meta.url));
const NAMES = ['苏芦笙', '褚半篙', '闻人槐', '照潮灯', '雾苇渡', '听澜阁', '回螺湾', '定澜钟', '墨鳍鱼', '葛三钱'];

test("a story's names come out whole and with one tag each, its phrases don't, and the gain is shown", async () => {
  const workspace = scratchWorkspace();
  const request = { name: '渡', settings: { iterations: 0 } };
  const id = startAdaptionOf(workspace, request, [await readBook(STORY)]);
  await drain(runAdaption(workspace, id));

  const texts = [...bookSentences(workspace, 1)].map(({ text }) => text);
  const tokensBy = async (model) =>
    (await (await openTagger(workspace, { model })).tag(texts)).flatMap(({ tokens }) => tokens);
  const [before, after] = [await tokensBy('pku'), await tokensBy('渡')];
  const shareWhole = (tokens, name) =>
    tokens.filter(({ word }) => word === name).length / (texts.join('').split(name).length - 1);
  expect(NAMES.filter((name) => shareWhole(before, name) < 1)).not.toEqual([]);
  for (const name of NAMES) {
    expect(shareWhole(after, name), name).toBe(1);
    expect(new Set(after.filter(({ word }) => word === name).map(({ tag }) => tag)).size, name).toBe(1);
  }
  const learned = learnedWords(workspace, '渡').map(({ word }) => word);
  expect(learned.filter((word) => NAMES.some((name) => word === `${name}说` || word === name.slice(1)))).toEqual([]);

  const [{ word, before: was, after: is }] = selectGains(workspace.reader, id);
  expect([was, is].map((words) => words.some((each) => each.word === word && each.marked))).toEqual([false, true]);
});
