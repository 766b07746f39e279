// A dictionary's file as rows of cells, and which cells hold what.
import { CsvError, type Info, parse } from 'csv-parse/sync';
import { correctionProblems } from '../../errors/corrections.ts';
import { Archive, isZip } from './archive.ts';
import { decodeText } from './decode.ts';
import { type SheetRow, XLSX_WORKBOOK, xlsxSheets } from './xlsx.ts';

const COLUMN_NAMES = {
  word: /^(words?|terms?|entry|[词詞][语語条條汇彙]?|[单單][词詞])$/,
  tag: /^(tags?|x?pos|postag|partofspeech|[词詞][性类類](?:[标標][记記注])?|[标標][记記签籤])$/,
  force: /^(forced?|[强強]制)$/,
  frequency: /^(freq|frequency|count|[词詞][频頻]|[频頻][次率])$/,
};

/** Each column's index, or -1. */
export type Columns = Record<keyof typeof COLUMN_NAMES, number>;

export interface Table {
  /** If there is a header. */
  columns?: Columns;
  /** Those below the header, without blank ones and comments. */
  rows: SheetRow[];
  encoding?: string;
}

export function tableOf(bytes: Uint8Array, name: string, chosenEncoding?: string): Table {
  if (/\.(xls|numbers|scel)$/i.test(name)) throw correctionProblems.dictionaryNotRead(name);
  if (!isZip(bytes)) {
    if (/\.xlsx$/i.test(name)) throw correctionProblems.dictionaryNotRead(name);
    const { text, encoding } = decodeText(bytes, name, chosenEncoding);
    return { ...belowHeader(textRows(text, name)), encoding };
  }
  const archive = new Archive(bytes, name);
  if (!archive.has(XLSX_WORKBOOK)) throw correctionProblems.dictionaryNotRead(name);
  const sheets = xlsxSheets(archive).map(belowHeader);
  return sheets.find(({ columns }) => columns) ?? sheets.find(({ rows }) => rows.length > 0) ?? { rows: [] };
}

function textRows(text: string, name: string): SheetRow[] {
  const lines = text.split(/\r\n|\r|\n/).map((line) => (/^\s*#+(\s|$)|^"?sep=."?$/.test(line) ? '' : line));
  if (!/\.(csv|tsv)$/i.test(name)) return lines.map((line, at) => ({ line: at + 1, cells: line.split('\t') }));

  // Spreadsheets save with one or another, according to their language.
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const [delimiter] = [',', ';', '\t', '|'].sort((a, b) => linesWith(b) - linesWith(a));
  try {
    const options = { delimiter, info: true, ltrim: true, relax_column_count: true, relax_quotes: true };
    const records = parse(lines.join('\n'), options) as unknown as { record: string[]; info: Info }[];
    return records.map(({ record, info }) => ({ line: info.lines, cells: record }));
  } catch (error) {
    throw error instanceof CsvError ? correctionProblems.dictionaryQuotes(name, Number(error.lines)) : error;
  }
}

/** Titles may stand above a header that names two columns. Otherwise only the first row can be one: 词语 is a word too. */
function belowHeader(raw: SheetRow[]): Table {
  const rows = raw
    .map(({ line, cells }) => ({ line, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const at = rows.findIndex(({ cells }, index) => {
    const { word, ...others } = columnsOf(cells);
    const standsAlone = index === 0 && !cells.some((cell, column) => column !== word && /^(\w{1,3}|\d+)$/.test(cell));
    return word >= 0 && (standsAlone || Object.values(others).some((column) => column >= 0));
  });
  if (at < 0) return { rows };
  const header = rows[at].cells;
  return { columns: columnsOf(header), rows: rows.slice(at).filter(({ cells }) => String(cells) !== String(header)) };
}

function columnsOf(cells: string[]): Columns {
  const names = cells.map((cell) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\(.*\)|\P{L}/gu, ''),
  );
  const indices = Object.entries(COLUMN_NAMES).map(([column, pattern]) => [
    column,
    names.findIndex((name) => pattern.test(name)),
  ]);
  return Object.fromEntries(indices);
}

/** Without what can't be seen, or the apostrophe that keeps a spreadsheet from reading a formula. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^'(?=[=+\-@＝＋－＠])/, '');
}
