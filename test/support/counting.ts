// Books whose words and tags are given, so that counts can be worked out by eye.
import { addBook, readBook } from '../../main/service/books/books.ts';
import { updateIndex } from '../../main/service/counts/indexing.ts';
import type { Workspace } from '../../main/store/workspace.ts';

export const PKU = { model: 'pku', domain: 'S' };

export async function addText(workspace: Workspace, name: string, text: string) {
  return addBook(workspace, await readBook({ name: `${name}.txt`, bytes: Buffer.from(text) })).id;
}

/** Adds and indexes a book of lines like `船/n 来/v 。/w`. Returns the scope of a question on it. */
export async function addTagged(workspace: Workspace, name: string, lines: string[]) {
  const words = lines.flatMap((line) => line.split(' ')).map((each) => /^(.+)\/(\w+)$/u.exec(each));
  function nextSentence({ text }) {
    const tokens = [];
    for (let end = 0; end < text.length;) {
      const [, word, tag] = words.shift();
      tokens.push({ word, tag, start: end, end: (end += word.length), confidence: 1, cutConfidence: 1 });
    }
    return { tokens };
  }
  const text = lines.map((line) => line.replace(/\/\w+( |$)/g, '')).join('\n');
  const bookId = await addText(workspace, name, text);
  await updateIndex(workspace, bookId, PKU, { tagBook: async (_, __, sentences) => sentences.map(nextSentence) });
  return { bookId, whole: text, scope: { ...PKU, text: { bookId }, eitherScript: true } };
}

export const FERRY = [
  '第一章/m',
  '阿苇/nr 说/v ：/w 船/n 来/v 了/y 。/w',
  '老/a 船工/n 说/v 了/u 话/n 。/w',
  '第二章/m',
  '苇哥/nr 也/d 說/v 船/n 来/v 了/y 。/w',
  '𠮷/nr 的/u 船/n 工/n 整/a 。/w',
  '第三章/m',
  '阿苇/nr 不/d 说/v 。/w',
];
