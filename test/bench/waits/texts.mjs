// The texts that the waits are timed on.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const GROWTH = 10;

const CHAPTER_CHARACTERS = 7500;
const HEADING = /^\s*第.{1,8}[回章]/u;

export const times = (length, make) => Array.from({ length }, (_, at) => make(at));
export const wordOf = (at) =>
  String.fromCharCode(0x4e00 + (at % 3000), 0x5e00 + Math.floor(at / 3000), 0x6e00 + (at % 7));
export const paragraphOf = (at) =>
  `天亮的时候，${wordOf(at)}走到渡口。船还没有来，他便在${wordOf(at + 1)}的石阶上坐下。\n`;

/** The Chinese paragraphs of all the texts in a folder, without their headings, over and over. */
function* paragraphsIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.txt'));
  const lines = names.sort().flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'));
  const paragraphs = lines.filter((line) => /\p{sc=Han}/u.test(line) && !HEADING.test(line));
  if (paragraphs.length === 0) throw new Error(`${folder} has no Chinese text.`);
  for (;;) yield* paragraphs;
}

/** The novel goes on with other real text, in further chapters, so that its vocabulary grows as a long book's does. */
function lengthened(novel, folder) {
  let chapters = novel.split('\n').filter((line) => HEADING.test(line)).length;
  let [text, chapterEnd] = [`${novel}\n`, 0];
  for (const paragraph of paragraphsIn(folder)) {
    if (text.length >= GROWTH * novel.length) return text.slice(0, GROWTH * novel.length);
    if (text.length >= chapterEnd) {
      text += `第${++chapters}回 续篇\n`;
      chapterEnd = text.length + CHAPTER_CHARACTERS;
    }
    text += `${paragraph}\n`;
  }
}

/** Writes the novel and the longer text, and returns the path and length of each. */
export function writeBooks(scratch, novelPath, otherTexts, characters) {
  const novel = readFileSync(novelPath, 'utf8').slice(0, characters);
  return Object.entries({ novel, longer: lengthened(novel, otherTexts) }).map(([name, text]) => {
    const path = join(scratch, `${name}.txt`);
    writeFileSync(path, text);
    return { path, characters: text.length };
  });
}
