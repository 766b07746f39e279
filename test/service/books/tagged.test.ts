import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addBook, bookSentences, readBook } from '../../../main/service/books/books.ts';
import { applyCorrection } from '../../../main/service/corrections/corrections.ts';
import { openUserTagger } from '../../../main/service/corrections/user-tagger.ts';
import { exportBook } from '../../../main/service/export/book.ts';
import { problemOf, scratchFolder } from '../../support/texts.ts';
import { useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

// The tiny model has none of these tags, and cuts 老 船工 and 渡口 otherwise.
const LINES = [
  '老船工_NN 解开了_VV 缆_NN 绳_NN 。_PU 渡_VV 口_NN 有_VE 3_CD 5_CD 条_M 船_NN 。_PU',
  '𠮷_NR 说_VV 走！走_IJ …_PU …_PU',
];
const conllu = (lines, withTags = true) =>
  lines
    .map((line) =>
      line
        .split(' ')
        .map((each, at) => [at + 1, each.split('_')[0], '_', '_', withTags ? each.split('_')[1] : '_', ...'_____'])
        .map((row) => `${row.join('\t')}\r\n`)
        .join(''),
    )
    .join('\r\n');

const read = (name, text) => readBook({ name, bytes: Buffer.from(text) }, { takesCorpus: true });

async function library() {
  const { workspace } = tinyWorkspace();
  const tagger = await openUserTagger(workspace, { model: 'tiny', threads: 1 });
  onTestFinished(() => tagger.close());
  async function exported(id) {
    const path = join(scratchFolder(), 'out.txt');
    await exportBook(workspace, id, tagger, path, { format: 'tagged' });
    return readFileSync(path, 'utf8').trim().split(/\s+/).join(' ');
  }
  return { workspace, exported };
}

test('a tagged or CoNLL-U file is a book that keeps its words and tags, under a model that has neither', async () => {
  const { workspace, exported } = await library();
  const { id } = addBook(workspace, await read('渡口.txt', LINES.join('\n')));
  expect(Array.from(bookSentences(workspace, id), ({ text, start, paragraph }) => [text, start, paragraph])).toEqual([
    ['老船工解开了缆绳。', 0, 1],
    ['渡口有3 5条船。', 9, 1],
    ['𠮷说走！走… …', 19, 2],
  ]);
  expect(await exported(id)).toBe(LINES.join(' '));
  expect(addBook(workspace, await read('渡口.conllu', conllu(LINES))).id).toBe(id);

  applyCorrection(workspace, id, { text: '渡口', correctedWords: [{ start: 0, end: 2, tag: 'NN' }] }, [
    { sentence: 9, start: 0 },
  ]);
  expect(await exported(id)).toBe(LINES.join(' ').replace('渡_VV 口_NN', '渡口_NN'));

  const retagged = LINES.map((line) => line.replace('缆_NN', '缆_JJ'));
  expect(await exported(addBook(workspace, await read('另一份.txt', retagged.join('\n'))).id)).toBe(retagged.join(' '));
  const untagged = addBook(workspace, await read('分词.conllu', conllu(LINES, false)));
  expect((await exported(untagged.id)).replace(/_[a-z]+/g, '')).toBe(LINES.join(' ').replace(/_[A-Z]+/g, ''));
});

test('a corpus with a bad line is refused with its place', async () => {
  const { wording } = await problemOf(() => read('坏.conllu', `${conllu(LINES)}7\t船\n`));
  expect(wording.en).toContain('坏.conllu:20');
});
