// A corpus's file as lines. A table becomes lines too, with tabs between its cells, so that any reader can take it.
import { corpusProblems } from '../../errors/corpora.ts';
import { Archive, isZip } from '../read/archive.ts';
import {
  csvRows,
  delimiterOf,
  headingOf,
  HEADINGS,
  shareOf,
  type SheetRow,
  withoutFormulaGuard,
} from '../read/cells.ts';
import { checkChinese, decodeText } from '../read/decode.ts';
import { XLSX_WORKBOOK, xlsxSheets } from '../read/xlsx.ts';

export function corpusLines(bytes: Uint8Array, name: string, chosen?: string): { lines: string[]; encoding?: string } {
  if (isZip(bytes)) return { lines: workbookLines(new Archive(bytes, name)) };
  const { text, encoding } = decodeText(bytes, name, chosen);
  checkChinese(text, name, encoding);
  // Files that were joined end to end keep their byte-order marks.
  const lines = text.replace(/(\r\n?|\n)$/, '').split(/(?:\r\n?|\n)\ufeff?/);
  const damaged = lines.findIndex((line) => line.includes('\ufffd'));
  if (damaged >= 0) throw corpusProblems.corpusInvalidBytes(`${name}:${damaged + 1}`, encoding);
  return { lines: isCsv(lines, name) ? linesOf(csvRows(lines, name), withoutFormulaGuard) : lines, encoding };
}

const hasWordHeading = (cells: string[]): boolean => cells.some((cell) => HEADINGS.word.test(headingOf(cell)));

/** By its header, or by its name and a delimiter on most lines. */
function isCsv(lines: string[], name: string): boolean {
  const opening = lines.slice(0, 100).filter(Boolean);
  const delimiter = delimiterOf(opening);
  if (shareOf(opening, (line) => line.includes(delimiter)) <= 0.5) return false;
  // Between tabs a quotation mark is most often a word.
  if (delimiter === '\t') return /\.csv$/i.test(name) || /^"[^\t]+"\t/.test(opening[0]);
  return /\.[ct]sv$/i.test(name) || hasWordHeading(opening[0].split(delimiter));
}

/** Where some sheets have a column of words, the others are notes. */
function workbookLines(archive: Archive): string[] {
  if (!archive.has(XLSX_WORKBOOK)) throw corpusProblems.corpusNotRead(archive.name);
  const sheets = xlsxSheets(archive).filter(({ rows }) => rows.length > 0);
  const headed = sheets.filter(({ rows }) => hasWordHeading(rows[0].cells));
  return (headed.length > 0 ? headed : sheets).flatMap(({ rows }) => linesOf(rows));
}

function linesOf(rows: SheetRow[], textOf = (cell: string): string => cell): string[] {
  const lines = Array<string>(rows.at(-1)?.line ?? 0).fill('');
  for (const { line, cells } of rows)
    lines[line - 1] = cells.map((cell) => textOf(cell).replace(/\s/g, ' ')).join('\t');
  return lines;
}
