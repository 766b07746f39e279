import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../../main/engine/formats/limits.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import * as books from '../../../main/service/books/books.ts';
import * as outline from '../../../main/service/books/outline.ts';
import { excludeKinds, listPassages } from '../../../main/service/books/passages.ts';
import { travel } from '../../../main/service/history/history.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { PARAGRAPHS, problemOf, scratchFolder, wrap } from '../../support/texts.ts';

const TEXT = '某某书屋\n第一章 雾\n天亮了。船来了。人走了。\n第二章 雨\n雨停了。';

async function libraryWith(text: string) {
  const workspace = openWorkspace(scratchFolder());
  onTestFinished(() => workspace.close());
  const read = await books.readBook({ name: '渡口.txt', bytes: Buffer.from(text) });
  const { id } = books.addBook(workspace, read);
  const included = () => Array.from(books.includedSentences(workspace, id), (sentence) => sentence.text).join('|');
  const spanOf = (part: string) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
  return { workspace, id, read, included, spanOf };
}

describe('the library', () => {
  test('gives back the sentences that were read, however many', async () => {
    const text = Array(150)
      .fill(PARAGRAPHS.flatMap((p) => wrap(`𠀀${p}`, 20)).join('\n'))
      .join('\n');
    const { workspace, id, read } = await libraryWith(text);
    const sentences = [...sentencesOf(read)];
    expect([...books.includedSentences(workspace, id)]).toEqual(sentences);
    expect(books.findBook(workspace, id)).toMatchObject({ characters: [...text].length, sentences: sentences.length });
  });

  test('holds a file once, under the name that the user gave it, until it is removed', async () => {
    const { workspace, id, read } = await libraryWith(TEXT);
    books.renameBook(workspace, id, ' 渡河记 ');
    expect(books.addBook(workspace, read)).toMatchObject({ id, name: '渡河记', fileName: '渡口.txt' });
    books.removeBook(workspace, id);
    expect(books.listBooks(workspace)).toEqual([]);
    expect((await problemOf(() => outline.listChapters(workspace, id))).code).toBe('bookMissing');
  });

  test('previews the first paragraphs, and warns of invalid bytes', async () => {
    const read = await books.readBook({ name: 'a.txt', bytes: Buffer.concat([Buffer.from(TEXT), Buffer.of(0xff)]) });
    expect(books.previewBook(read, 2)).toEqual(['某某书屋', '第一章 雾']);
    expect(books.bookWarnings(read)[0].en).toMatch(/^a\.txt: 1 character is not valid UTF-8/);
  });

  test('refuses a file past the limit', async () => {
    const path = join(scratchFolder(), 'huge.txt');
    writeFileSync(path, TEXT);
    truncateSync(path, MAX_FILE_BYTES + 1);
    expect((await problemOf(() => books.readBook(path))).code).toBe('fileTooLarge');
  });
});

describe('chapters', () => {
  test('are numbered from 1, after the text that precedes them', async () => {
    const { workspace, id } = await libraryWith(TEXT);
    expect(outline.listChapters(workspace, id)).toEqual([
      { number: 0, title: '', start: 0, end: 5 },
      { number: 1, title: '第一章 雾', start: 5, end: 24 },
      { number: 2, title: '第二章 雨', start: 24, end: 34 },
    ]);
    expect(
      [...books.bookSentences(workspace, id, outline.listChapters(workspace, id)[2])].map(({ text }) => text),
    ).toEqual(['第二章 雨', '雨停了。']);
  });

  test('can be replaced, and start where a sentence does', async () => {
    const { workspace, id, spanOf } = await libraryWith(TEXT);
    outline.setChapters(workspace, id, [
      { start: spanOf('来了').start, title: '下' },
      { start: 0, title: '上' },
    ]);
    expect(outline.listChapters(workspace, id).map(({ number, title, start }) => [number, title, start])).toEqual([
      [1, '上', 0],
      [2, '下', spanOf('船来了').start],
    ]);
    const outside = () => outline.setChapters(workspace, id, [{ start: 999, title: '外' }]);
    expect((await problemOf(outside)).code).toBe('passageOutsideBook');
    expect(outline.listChapters(workspace, id)).toHaveLength(2);
  });
});

describe('exclusions', () => {
  test('take out whole sentences, which stay visible and can be put back', async () => {
    const { workspace, id, included, spanOf } = await libraryWith(TEXT);
    const whole = included();
    outline.excludePassage(workspace, id, spanOf('亮了。船'));
    outline.excludePassage(workspace, id, spanOf('来了。人'));
    expect(outline.listExclusions(workspace, id)).toEqual([spanOf('天亮了。船来了。人走了。')]);
    expect(
      [...books.bookSentences(workspace, id, outline.listChapters(workspace, id)[1])].map(({ excluded }) => excluded),
    ).toEqual([false, true, true, true]);

    outline.includePassage(workspace, id, spanOf('船'));
    expect(included()).toBe('某某书屋|第一章 雾|船来了。|第二章 雨|雨停了。');
    outline.includePassage(workspace, id, { start: 0, end: TEXT.length });
    expect([included(), outline.listExclusions(workspace, id)]).toEqual([whole, []]);
  });

  test('are suggested for front matter and for a second copy that differs a little, but not made', async () => {
    const passage = PARAGRAPHS.join('\n');
    const copy = passage.replace('年轻人不信。', '他不信。');
    const text = `某某书屋\n第一章\n${passage}\n第二章\n${PARAGRAPHS[1]}\n${'雨'.repeat(400)}\n第三章\n${copy}\n完了。`;
    const { workspace, id } = await libraryWith(text);
    const [front, repeat, ...others] = listPassages(workspace, id);
    expect(front).toEqual({ kind: 'front-matter', start: 0, end: 4, opening: '某某书屋', excluded: false });
    expect([repeat.kind, text.slice(repeat.start, repeat.end)]).toEqual(['repeat', copy]);
    expect([others, outline.listExclusions(workspace, id)]).toEqual([[], []]);

    outline.excludePassage(workspace, id, repeat);
    expect(listPassages(workspace, id).map(({ excluded }) => excluded)).toEqual([false, true]);
  });

  test('of a whole kind are made by one act', async () => {
    const { workspace, id } = await libraryWith(PARAGRAPHS.map((text) => `${text}\nwww.example.com\n`).join(''));
    const listed = () => listPassages(workspace, id).map(({ kind, excluded }) => [kind, excluded]);
    excludeKinds(workspace, id, ['watermark']);
    expect(listed()).toEqual(Array(5).fill(['watermark', true]));
    expect(travel(workspace, 'undo')).toMatchObject({ kind: 'excludeMany', subject: '5' });
    expect(listed()).toEqual(Array(5).fill(['watermark', false]));
  });
});
