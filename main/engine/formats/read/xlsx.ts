// The cells of a workbook as text: a formula's last result, a number as it is stored, and no phonetic guides.
import { posix } from 'node:path';
import { Parser } from 'htmlparser2';
import type { Archive } from './archive.ts';
import type { SheetRow } from './cells.ts';

export const XLSX_WORKBOOK = 'xl/workbook.xml';
const XLSX_LINKS = 'xl/_rels/workbook.xml.rels';
const XLSX_STRINGS = 'xl/sharedStrings.xml';

type XmlAttributes = Record<string, string>;

/** The sheets that are not hidden. */
export function xlsxSheets(archive: Archive): { name: string; rows: SheetRow[] }[] {
  const [strings, paths, shown] = [[] as string[], new Map<string, string>(), new Map<string, string>()];
  if (archive.has(XLSX_STRINGS)) walk(archive.text(XLSX_STRINGS), 'si', (_, text) => strings.push(text));
  walk(archive.text(XLSX_LINKS), 'Relationship', ({ Id, Target }) =>
    paths.set(Id, posix.resolve('/xl', Target).slice(1)),
  );
  walk(archive.text(XLSX_WORKBOOK), 'sheet', ({ name = '', state = 'visible', 'r:id': id }) => {
    if (state === 'visible') shown.set(paths.get(id) ?? id, name);
  });
  return Array.from(shown, ([path, name]) => ({ name, rows: rowsOf(archive.text(path), strings) }));
}

function rowsOf(sheet: string, strings: string[]): SheetRow[] {
  const rows: SheetRow[] = [];
  let cells: string[] = [];
  walk(sheet, 'c|row', ({ r: reference, t: type }, text, element) => {
    if (element === 'row') {
      rows.push({ line: Number(reference ?? rows.length + 1), cells: Array.from(cells, (cell) => cell ?? '') });
      cells = [];
    } else {
      cells[reference ? columnOf(reference) : cells.length] = type === 's' ? (strings[parseInt(text)] ?? '') : text;
    }
  });
  return rows;
}

/** A1 is in column 0, and AA1 in 26. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? 'A';
  return [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Calls `visit` at the end of each element with one of these names, with the text of the values since the last. */
function walk(
  xml: string,
  names: string,
  visit: (attributes: XmlAttributes, text: string, name: string) => void,
): void {
  const wanted = names.split('|');
  const open: { name: string; attributes: XmlAttributes }[] = [];
  let text = '';
  const handlers = {
    onopentag: (name: string, attributes: XmlAttributes) => open.push({ name: name.replace(/^.*:/, ''), attributes }),
    ontext(piece: string): void {
      if (/^[tv]$/.test(open.at(-1)?.name ?? '') && open.at(-2)?.name !== 'rPh') text += piece;
    },
    onclosetag(): void {
      const closed = open.pop();
      if (!closed || !wanted.includes(closed.name)) return;
      const spelt = text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
      visit(closed.attributes, spelt, closed.name);
      text = '';
    },
  };
  new Parser(handlers, { xmlMode: true }).end(xml);
}
