// What word lists and corpora share when they are tables: their rows, and how a column is told by its cells.
import { CsvError, type Info, parse } from 'csv-parse/sync';
import { correctionProblems } from '../../errors/corrections.ts';
import type { Problem } from '../../errors/problem.ts';

export interface SheetRow {
  /** From 1, as the user's editor or spreadsheet shows it. */
  line: number;
  cells: string[];
}

export const HEADINGS = {
  word: /^(words?|terms?|entry|entries|tokens?|[词詞][语語条條汇彙]?|[单單][词詞])$/,
  tag: /^(tags?|x?pos(tags?)?|parts?ofspeech|.{0,4}[词詞][性类類].{0,4}|[标標][记記签籤注註])$/,
};

/** The marks between a CSV file's cells. Spreadsheets save with one or another, according to their language. */
export const DELIMITERS = [',', ';', '\t', '|'];

export function delimiterOf(lines: string[]): string {
  const counted = DELIMITERS.map((mark) => ({
    mark,
    count: lines.filter((line) => line.includes(mark)).length,
  }));
  return counted.sort((a, b) => b.count - a.count)[0].mark;
}

export function csvRows(
  lines: string[],
  name: string,
  delimiter = delimiterOf(lines),
  badRow = (line: number): Problem => correctionProblems.dictionaryQuotes(name, line),
): SheetRow[] {
  try {
    const options = { delimiter, info: true, ltrim: true, relax_column_count: true, relax_quotes: true };
    const text = lines.join('\n').replace(/^"?sep=."?(?=\n)/, '');
    const records = parse(text, options) as unknown as { record: string[]; info: Info }[];
    return records.map(({ record, info }) => ({ line: info.lines, cells: record }));
  } catch (error) {
    throw error instanceof CsvError ? badRow(Number(error.lines)) : error;
  }
}

/** Without what can't be seen, or the apostrophe that keeps a spreadsheet from reading a formula. */
export function tidy(cell: string): string {
  return withoutFormulaGuard(
    cell
      .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  );
}

export function withoutFormulaGuard(cell: string): string {
  return cell.replace(/^'(?=[=+\-@＝＋－＠])/, '');
}

/** A cell as a heading: its letters, in lower case, without a remark in brackets. */
export function headingOf(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|\P{L}/gu, '');
}

export const hasHan = (text: string): boolean => /\p{Script=Han}/u.test(text);

/** The share of the items that pass, and 0 if there are none. */
export function shareOf<Item>(items: Item[], passes: (item: Item) => boolean): number {
  return items.filter(passes).length / (items.length || 1);
}

/** A few hundred items, evenly spread. */
export function spreadSample<Item>(items: Item[]): Item[] {
  const step = Math.ceil(items.length / 500);
  return items.filter((_, at) => at % step === 0);
}

/** The filled cells of each column. */
export function columnsOf(rows: string[][]): string[][] {
  const columns: string[][] = [];
  for (const cells of rows) {
    for (const [at, cell] of cells.entries()) {
      columns[at] ??= [];
      if (cell) columns[at].push(cell);
    }
  }
  return columns;
}
