import { createHash } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { MAX_HELD_BYTES } from '../../../main/engine/formats/limits.ts';
import { decode } from '../../../main/engine/formats/read/decode.ts';
import { Fingerprints } from '../../../main/engine/text/fingerprints.ts';
import { linesOf, MAX_PARAGRAPH_LENGTH } from '../../../main/engine/text/lines.ts';
import { REACH, wholeOf, windowsOf } from '../../../main/engine/text/long-text.ts';
import { paragraphsOf } from '../../../main/engine/text/paragraphs.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { readBook } from '../../../main/service/books/books.ts';
import { PARAGRAPHS, problemOf, scratchFolder, sourceOf, streamed, wrap } from '../../support/texts.ts';

test('wherever a window ends, the sentences are those of the text held whole', () => {
  const awkward = '艾琳?沃克来了。\r\n𠮷<p\nclass="a">船&amp;桨<br>好';
  const text = `${' '.repeat(REACH)}${awkward}${' '.repeat(REACH)}\n艾琳?沃克走了。`;
  const whole = [...sentencesOf(sourceOf(text))];
  expect(whole.map((each) => each.text)).toEqual(['艾琳?沃克来了。', '𠮷', '船&桨', '好', '艾琳?沃克走了。']);
  for (let at = 0; at <= awkward.length; at++) {
    const inPieces = streamed(text, 2 * REACH + at);
    expect([...windowsOf(inPieces)].length).toBe(2);
    expect([...sentencesOf({ ...sourceOf(text), text: inPieces })]).toEqual(whole);
  }
});

test('an overlong line or paragraph is parted after a sentence, held or not', () => {
  const prose = PARAGRAPHS.join('');
  const text = prose.repeat((1.1 * MAX_PARAGRAPH_LENGTH) / prose.length);
  const [held, inPieces] = [text, streamed(text, 300_007)].map((each) => [
    ...linesOf({ ...sourceOf(text), text: each }),
  ]);
  expect(held.map(({ end }) => end)).toEqual([inPieces[0].end, text.length]);
  expect([held[0].text.at(-1), inPieces.map((line) => line.text).join('') === text]).toEqual([
    expect.stringMatching(/[。”]/),
    true,
  ]);

  const wrapped = wrap(`${'渡口的雾还没有散，'.repeat(999)}船来了。`, 1799).join('\n');
  const paragraphs = [...paragraphsOf(sourceOf(`${wrapped}\n`.repeat(500)))];
  expect(paragraphs.map((each) => each.text.slice(-4))).toEqual(['船来了。', '船来了。']);
});

test.each(['UTF-8', 'GB18030', 'UTF-16BE'])('%s is decoded across the chunks in which it is read', (encoding) => {
  const text = `a${'𠮷'.repeat(140_000)}`;
  expect(decode(iconv.encode(`\ufeff${text}`, encoding), encoding).text === text).toBe(true);
});

test('a large file stays on the disk, is counted whole, and is refused once it changes', async () => {
  const path = join(scratchFolder(), '渡口.txt');
  const text = `船来了。\n${'ferry '.repeat(MAX_HELD_BYTES / 6)}\n𠮷\ufffd，<img alt="船">来。`;
  writeFileSync(path, text);
  const book = await readBook(path);
  const checksum = createHash('sha256').update(text).digest('hex');
  expect(book).toMatchObject({
    text: { length: text.length },
    characters: text.length - 1,
    invalid: 1,
    pictures: 1,
    checksum,
  });
  expect([typeof book.text, wholeOf(book.text) === text]).toEqual(['object', true]);
  appendFileSync(path, '好。');
  expect((await problemOf(() => wholeOf(book.text))).code).toBe('fileChangedInReading');
});

test('fingerprints know each text again as they grow, and no other', () => {
  const seen = new Fingerprints();
  const texts = Array.from({ length: 20_000 }, (_, at) => '船'.repeat(at % 3) + (at ? at.toString(7) : ''));
  expect([texts.every((text) => seen.add(text)), texts.some((text) => seen.add(text)), seen.size]).toEqual([
    true,
    false,
    20_000,
  ]);
});
