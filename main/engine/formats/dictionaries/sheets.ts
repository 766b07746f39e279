// A dictionary's file as sheets of cells. A file of text is one sheet.
import { correctionProblems } from '../../errors/corrections.ts';
import { Archive, isZip } from '../read/archive.ts';
import { csvRows, shareOf, type SheetRow, tidy } from '../read/cells.ts';
import { decodeText } from '../read/decode.ts';
import { XLSX_WORKBOOK, xlsxSheets } from '../read/xlsx.ts';

export interface ListSheet {
  /** Empty but in a workbook. */
  name: string;
  /** A table keeps its cells apart. In `lines`, spaces may stand for tabs. Of Rime's, only the words count. */
  kind: 'table' | 'lines' | 'rime';
  /** Without blank ones and comments. */
  rows: SheetRow[];
}

const COMMENT = /^\s*#+(\s|$)/;
/** Ways to write a list that hold only if most of its lines agree, since one word may look so by itself. */
const NOTATIONS: [pattern: RegExp, plain: string][] = [
  [/^\s*\d+(?:[.、．)）] *| +)(?=\p{Script=Han})/u, ''], // 1. 渡口
  [/(?<=\p{Script=Han})[/／_]([A-Za-z]{1,5})\s*$/u, '\t$1'], // 渡口/ns
];

export function sheetsOf(bytes: Uint8Array, name: string, chosen?: string): { sheets: ListSheet[]; encoding?: string } {
  if (/\.(xls|numbers|scel)$/i.test(name)) throw correctionProblems.dictionaryNotRead(name);
  if (!isZip(bytes)) {
    if (/\.xlsx$/i.test(name)) throw correctionProblems.dictionaryNotRead(name);
    const { text, encoding } = decodeText(bytes, name, chosen);
    return { sheets: [textSheet(text.split(/\r\n|\r|\n/), name)], encoding };
  }
  const archive = new Archive(bytes, name);
  if (!archive.has(XLSX_WORKBOOK)) throw correctionProblems.dictionaryNotRead(name);
  const sheets = xlsxSheets(archive).map((sheet) => tidySheet({ ...sheet, kind: 'table' }));
  return { sheets: sheets.filter(({ rows }) => rows.length > 0) };
}

function textSheet(all: string[], name: string): ListSheet {
  const headerLines = rimeHeaderLength(all);
  const comment = headerLines > 0 ? /^#/ : COMMENT;
  const lines = all.map((line, at) => (at < headerLines || comment.test(line) ? '' : line));
  if (/\.(csv|tsv)$/i.test(name)) return tidySheet({ name: '', kind: 'table', rows: csvRows(lines, name) });
  const rows = withoutNotations(lines).map((line, at) => ({ line: at + 1, cells: line.split('\t') }));
  return tidySheet({ name: '', kind: headerLines > 0 ? 'rime' : 'lines', rows });
}

function withoutNotations(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim());
  const used = NOTATIONS.filter(
    ([pattern]) => filled.length > 1 && shareOf(filled, (line) => pattern.test(line)) > 0.6,
  );
  return lines.map((line) => used.reduce((text, [pattern, plain]) => text.replace(pattern, plain), line));
}

/** Rime's dictionaries open with YAML, which names them and ends in three dots. Its user dictionaries, with a comment. */
function rimeHeaderLength(lines: string[]): number {
  if (/^# Rime (user dictionary|table)/.test(lines[0])) return 1;
  const end = lines.findIndex((line) => line.trim() === '...');
  return lines.some((line, at) => at < end && /^\s*name:/.test(line)) ? end + 1 : 0;
}

function tidySheet({ rows, ...sheet }: ListSheet): ListSheet {
  const tidied = rows.map(({ line, cells }) => ({ line, cells: cells.map(tidy) }));
  return { ...sheet, rows: tidied.filter(({ cells }) => cells.some(Boolean)) };
}
