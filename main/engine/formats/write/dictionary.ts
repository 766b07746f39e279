// A dictionary in each of the forms that `parseDictionary` reads.
import type { DictionaryEntry } from '../../text/tokens.ts';
import { csvOf, xlsxOf } from './sheets.ts';

export const DICTIONARY_FORMATS = ['txt', 'jieba', 'list', 'csv', 'xlsx'] as const;
export type DictionaryFormat = (typeof DICTIONARY_FORMATS)[number];

/** `jieba` has no place for `force`, and `list` none for the tag either. */
export function writeDictionary(entries: DictionaryEntry[], format: DictionaryFormat): (string | Uint8Array)[] {
  const rows = entries.map(({ word, tag = '', force }) => [word, tag, force ? 'force' : '']);
  const table = [['word', 'tag', 'force'], ...rows];
  const lines = (write: (cells: string[]) => string): string[] => [rows.map((row) => `${write(row)}\n`).join('')];
  switch (format) {
    case 'txt':
      // A tab shows where a word with a space in it ends.
      return lines((cells) => cells.join('\t').replace(/\t+$/, cells[0].includes(' ') ? '\t' : ''));
    case 'jieba':
      return lines(([word, tag]) => `${word} ${tag}`.trim());
    case 'list':
      return lines(([word]) => word);
    case 'csv':
      return [csvOf(table)];
    case 'xlsx':
      return xlsxOf([{ name: 'Dictionary', rows: table }]);
  }
}
