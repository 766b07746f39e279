import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FORMATS } from '../../../main/engine/formats/writers.ts';
import { Tagger } from '../../../main/engine/tagging/tagger.ts';
import { bookSentences } from '../../../main/service/books/books.ts';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { Reader } from '../../../main/service/books/reader.ts';
import { applyCorrection } from '../../../main/service/corrections/corrections.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { openUserTagger } from '../../../main/service/corrections/user-tagger.ts';
import { indexState, openIndex, updateIndex } from '../../../main/service/counts/indexing.ts';
import { exportBook, exportWithIndex } from '../../../main/service/export/book.ts';
import { Taggers } from '../../../main/service/models/taggers.ts';
import { addText } from '../../support/counting.ts';
import { PARAGRAPHS, scratchFolder } from '../../support/texts.ts';
import { useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();
const TINY = { model: 'tiny', domain: 'S' };

async function library() {
  const { workspace } = tinyWorkspace();
  const bookId = await addText(workspace, '渡口', [...PARAGRAPHS, '𡻕末𠮷家的⾨前 有 3 条⾈，門⼾不關。'].join('\n'));
  const sentences = [...bookSentences(workspace, bookId)];
  const taggers = new Taggers(workspace, 1);
  const spy = vi.spyOn(Tagger.prototype, 'tag');
  onTestFinished(() => (spy.mockRestore(), taggers.close()));
  const folder = scratchFolder();
  const bytesOf = ({ files }) => files.map((file) => readFileSync(file, 'latin1'));
  return {
    workspace,
    bookId,
    sentences,
    taggers,
    /** The sentences that were tagged since the last call. */
    tagged: () => spy.mock.calls.splice(0).flatMap(([texts]) => texts),
    force: (word) => saveEntry(workspace, { model: 'tiny', entry: { word, force: true } }),
    indexed: (format) =>
      exportWithIndex(workspace, { ...TINY, bookId, threads: 1 }, join(folder, 'a'), { format, overwrite: true }).then(
        bytesOf,
      ),
    async afresh(formats) {
      const tagger = await openUserTagger(workspace, { ...TINY, threads: 1 });
      const all = [];
      for (const format of formats)
        all.push(bytesOf(await exportBook(workspace, bookId, tagger, join(folder, 'b'), { format, overwrite: true })));
      await tagger.close();
      return all;
    },
  };
}

test('an export tags only what the index lacks, keeps that for the counts, and is as if all were tagged afresh', async () => {
  const { workspace, bookId, sentences, taggers, tagged, force, indexed, afresh } = await library();
  const [first, ...others] = sentences;
  excludePassage(workspace, bookId, first);
  await indexed('plain');
  expect(tagged()).toEqual(others.map(({ text }) => text));
  await updateIndex(workspace, bookId, TINY, taggers);
  expect(tagged()).toEqual([first.text]);

  const doubter = sentences.find(({ text }) => text.includes('人不信'));
  const correction = { text: '人不信', correctedWords: [{ start: 0, end: 3, tag: 'nr' }] };
  applyCorrection(workspace, bookId, correction, [{ sentence: doubter.start, start: 2 }]);
  force('不關');
  const written = [];
  for (const format of FORMATS) written.push(await indexed(format));
  expect(tagged()).toEqual([doubter.text, sentences.at(-1).text]);
  expect(indexState(workspace, bookId, TINY)).toBe('current');

  await new Reader(workspace, taggers).readPage({ ...TINY, bookId, span: doubter, changes: false });
  expect(tagged()).not.toContain(doubter.text);
  expect(written).toEqual(await afresh(FORMATS));
});

test('an open index gives nothing that was tagged under a later change, and takes nothing once it has moved on', async () => {
  const { workspace, bookId, sentences, taggers, force } = await library();
  await updateIndex(workspace, bookId, TINY, taggers);
  const index = await openIndex(workspace, bookId, TINY);
  const before = index.known(sentences);
  force('不關');
  const later = await openIndex(workspace, bookId, TINY);
  index.add(sentences.slice(-1), [{ tokens: before.at(-1) }]);
  expect([...later.missing()]).toEqual(sentences.slice(-1));
  await updateIndex(workspace, bookId, TINY, taggers);
  expect(index.known(sentences)).toEqual([...before.slice(0, -1), undefined]);
});
