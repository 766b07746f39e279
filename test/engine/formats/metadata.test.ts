import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Problem } from '../../../main/engine/errors/problem.ts';
import { detailsOf, parseMetadata } from '../../../main/engine/formats/metadata.ts';
import { problemOf } from '../../support/texts.ts';

const read = (text: string | Uint8Array) => parseMetadata(Buffer.from(text), 'm.csv');

test.each([
  ['commas', 'file,author,year\n渡口.txt,"无名氏, 等",1931\n'],
  ['semicolons, under a hint for Excel', '\ufeffsep=;\r\nFile;Author;Year\r\n渡口.txt;无名氏, 等;1931\r\n'],
  ['tabs, in UTF-16', iconv.encode('file\tauthor\tyear\n渡口\t无名氏, 等\t1931', 'utf-16le', { addBOM: true })],
  ['Chinese headings, in GBK', iconv.encode('文件名,作者,年份\n渡口.txt,"无名氏, 等",1931', 'gbk')],
  [
    'a title, empty rows and padding',
    '书目,,,\n\n,"Author" , File name ,year,\n,,,\n, "无名氏, 等", 渡口.TXT ,1931,\n\n',
  ],
])('a table with %s', (_, text) => {
  expect(detailsOf(read(text), '/书/渡口.txt')).toEqual({ author: '无名氏, 等', year: '1931' });
});

test('a book takes the row that names most of its path, and no row that names another', () => {
  const metadata = read('file,year\na.txt,1\n甲\\a.txt,2\n甲/b.txt,3\n乙/b.txt,4\n乙/c.txt,5');
  const years = ['书/甲/a.txt', '书/乙/a.txt', 'aa.txt', 'b.txt', 'c.txt', '甲/c.txt'].map(
    (path) => detailsOf(metadata, path)?.year,
  );
  expect(years).toEqual(['2', '1', undefined, undefined, '5', undefined]);
});

test('headings become names that an XML attribute may have', () => {
  const details = detailsOf(read('file,First printed (city),2nd,体裁,jianjin_seed\na,,,,'), 'a');
  expect(Object.keys(details ?? {})).toEqual(['first_printed_city', '_2nd', '体裁', '_jianjin_seed']);
});

test.each([
  ['metadataNoHeader', 'm.csv', 'author,year\n无名氏,1931'],
  ['metadataBadRow', 'm.csv:3', 'file,author\na,甲\nb,乙,丙'],
  ['metadataBadRow', 'm.csv:2', 'file,author\na,"甲'],
  ['metadataColumnTwice', 'm.csv:1', 'file,author,作者\na,甲,乙'],
  ['metadataFileTwice', 'm.csv:3', 'file,author\na,甲\nA,乙'],
])('%s names %s', async (code, place, text) => {
  expect(await problemOf(() => read(text))).toMatchObject({ code, message: expect.stringContaining(place) });
});

test('fuzzing gives rows that each name a file, or a Problem', () => {
  const unit = fc.constantFrom(...',;\t"\n\r a书', 'file', 'file,year\n');
  const property = fc.property(fc.string({ unit, maxLength: 25, size: 'max' }), (text) => {
    try {
      expect(read(text).rows.map(({ file }) => file)).not.toContain('');
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

test('the rows are gone through once, however many books are looked up', () => {
  const { name, rows } = read('file,year\na,1\nb,2');
  let readings = 0;
  const metadata = {
    name,
    get rows() {
      readings++;
      return rows;
    },
  };
  expect(['a.txt', 'b.txt'].map((path) => detailsOf(metadata, path)?.year)).toEqual(['1', '2']);
  expect(readings).toBe(1);
});
